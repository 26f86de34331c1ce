package maquette.character;

import static java.util.function.Function.identity;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import maquette.api.Failure;
import maquette.api.attach.Attaching;
import maquette.api.character.BaseMesh;
import maquette.api.character.BaseMeshes;
import maquette.api.character.Part;
import maquette.api.content.Catalogue;
import maquette.api.content.Content;
import maquette.api.content.MissingContent;
import maquette.api.files.FigureFiles;
import maquette.api.files.FileName;
import maquette.api.mask.Masks;
import maquette.api.morphmap.MorphMapFolders;
import maquette.api.morphmap.MorphMapSampler;
import maquette.api.morphmap.MorphMaps;
import maquette.api.motion.Humanoids;
import maquette.api.motion.Springs;
import maquette.api.omnipoint.OmniPoints;
import maquette.api.shape.Shaping;
import maquette.api.texture.Textures;
import maquette.api.wardrobe.Fitter;
import maquette.mesh.Figure;

/** What all evaluators share: the services of the moment, and the parts and bodies that any of them has made. */
final class Workshop {
    private static final int MOST_FIGURES = 160;

    /** Each core of a crowd comes back to its own, and an editor to the last few. */
    static final int MOST_BODIES = 4 + Runtime.getRuntime().availableProcessors();

    private final List<Socket<?>> sockets = new ArrayList<>();
    final Socket<FigureFiles> files = socket(FigureFiles.class, "files", identity());
    final Socket<Catalogue> catalogue = socket(Catalogue.class, "packs", identity());
    final Socket<Masks> masks = socket(Masks.class, "mask", identity());
    final Socket<OmniPoints> omniPoints = socket(OmniPoints.class, "omnipoint", identity());
    final Socket<Attaching> attaching = socket(Attaching.class, "wardrobe", identity());
    final Socket<Shaping> shaping = socket(Shaping.class, "shape", identity());
    final Socket<Fittings> fittings = socket(Fitter.class, "wardrobe", Fittings::new);
    final Socket<Textures> textures = socket(Textures.class, "texture", identity());
    final Socket<Samples> samples = socket(MorphMapSampler.class, "morphmap", Samples::new);
    final Socket<Springs> springs = socket(Springs.class, "motion", identity());
    final Socket<Humanoids> humanoids = socket(Humanoids.class, "motion", identity());
    final Socket<MorphMapFolders> folders = socket(MorphMapFolders.class, "morphmap", identity());
    final Socket<BaseMeshes> baseMeshes = socket(BaseMeshes.class, "makehuman", identity());

    private final Memo<List<?>, Figure> figures = new Memo<>(MOST_FIGURES);
    private final Memo<List<?>, Body> bodies = new Memo<>(MOST_BODIES);

    List<Socket<?>> sockets() {
        return sockets;
    }

    /** A value that changes whenever the content of packs may have. */
    Object packs() {
        return List.of(
                catalogue.changes(),
                baseMeshes.changes(),
                catalogue.find().map(Catalogue::revision).orElse(0L));
    }

    /** A value that changes whenever a mask may come out otherwise: with its type, or with a pack's picture. */
    Object maskTypes() {
        return List.of(masks.changes(), masks.find().map(Masks::revision).orElse(0L), packs());
    }

    /** A value that changes whenever a file that could not be read may now be. */
    Object formats() {
        return List.of(files.changes(), files.find().map(FigureFiles::importable));
    }

    Body body(List<Part> parts) {
        return bodies.get(List.of(parts, packs(), formats()), () -> {
            List<Part> based =
                    parts.stream().filter(part -> isBased(part.content())).toList();
            List<Content> base = based.stream().map(Part::content).toList();
            List<Part> others =
                    parts.stream().filter(part -> !based.contains(part)).toList();
            others.parallelStream().forEach(this::prepare);
            // A base mesh comes first, so that its points keep their numbers.
            return Body.of(
                    Stream.concat(based.stream().limit(1), others.stream()).toList(),
                    base,
                    content ->
                            base.contains(content) ? baseMeshes.get().of(base).figure() : figure(content));
        });
    }

    Optional<BaseMesh> baseMesh(Body body) {
        return body.base().isEmpty() ? Optional.empty() : baseMeshes.find().map(meshes -> meshes.of(body.base()));
    }

    boolean isBased(Content part) {
        return baseMeshes.find().filter(meshes -> meshes.takes(part)).isPresent();
    }

    Samples.Laid laid(MorphMaps maps, Body body) {
        return samples.get().on(maps, body, packs());
    }

    /** What an importer has to note was said when the file was imported, or is for the pack's author. */
    Figure figure(Content content) {
        return figures.get(
                key(content), () -> files.get().decode(new FileName(content.toString()), bytes(content), _ -> {}));
    }

    /** Saves decoding a figure that is already at hand. */
    void remember(Content.Embedded content, Figure figure) {
        figures.get(key(content), () -> figure);
    }

    private <S, T> Socket<T> socket(Class<S> service, String bundle, Function<S, T> keeper) {
        var socket = new Socket<>(service, bundle, keeper);
        sockets.add(socket);
        return socket;
    }

    private void prepare(Part part) {
        try {
            figure(part.content());
        } catch (Failure _) {
            // The body meets the failure again, and reports it.
        }
    }

    private List<?> key(Content content) {
        return content instanceof Content.Packed ? List.of(content, packs()) : List.of(content);
    }

    byte[] bytes(Content content) {
        return switch (content) {
            case Content.Embedded embedded -> embedded.blob().bytes();
            case Content.Packed packed ->
                catalogue
                        .find()
                        .orElseThrow(() -> new MissingContent(packed, "the packs bundle is not running"))
                        .read(packed)
                        .bytes();
        };
    }
}
