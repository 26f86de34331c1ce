package maquette.morphmap;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import maquette.api.Failure;
import maquette.api.content.Catalogue;
import maquette.api.files.FigureFiles;
import maquette.api.files.FileName;
import maquette.api.morphmap.MappedShapes;
import maquette.api.morphmap.MorphMapSampler;
import maquette.api.morphmap.MorphMaps;
import maquette.mesh.Figure;
import maquette.mesh.Mesh;
import org.jspecify.annotations.Nullable;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;
import org.osgi.service.component.annotations.ReferenceCardinality;
import org.osgi.service.component.annotations.ReferencePolicyOption;

/** Gives each point of a figure one place in a layout, so that all its vertices read one value and no seam opens. */
@Component
public final class Sampler implements MorphMapSampler {
    private final @Nullable Catalogue catalogue;
    private final FigureFiles figures;

    /** Without a catalogue, only embedded sets can be read. */
    @Activate
    public Sampler(
            @Reference(cardinality = ReferenceCardinality.OPTIONAL, policyOption = ReferencePolicyOption.GREEDY)
                    @Nullable
                    Catalogue catalogue,
            @Reference FigureFiles figures) {
        this.catalogue = catalogue;
        this.figures = figures;
    }

    @Override
    public List<String> names(MorphMaps maps) {
        return OpenSet.of(maps, catalogue).index().names();
    }

    @Override
    public MappedShapes on(MorphMaps maps, Figure figure, Consumer<String> notes) {
        OpenSet set = OpenSet.of(maps, catalogue);
        Match match = match(set, figure, notes);
        float[] uvs = new float[2 * figure.points().count()];
        Arrays.fill(uvs, Sampling.NOWHERE);
        List<String> strangers = new ArrayList<>();
        for (int index = 0; index < figure.meshes().size(); index++) {
            Mesh mesh = figure.meshes().get(index);
            Optional<float[]> corners = match.uvs(index);
            corners.ifPresentOrElse(found -> place(mesh, found, uvs), () -> strangers.add(mesh.name()));
        }
        if (strangers.size() == figure.meshes().size()) {
            throw new Failure(set.name() + ": the figure does not share the layout of these maps: " + cause(set));
        }
        if (!strangers.isEmpty()) {
            notes.accept(set.name() + ": these meshes do not share the layout, and stay still: "
                    + String.join(", ", strangers.stream().distinct().toList()));
        }
        return new Sampling(set, uvs);
    }

    private Match match(OpenSet set, Figure figure, Consumer<String> notes) {
        return switch (set.index().layout()) {
            case Index.Authored key ->
                new UvMatch(figure, key, set.decode(key.rest()), set.index().size());
            case Index.LaidOut(String file) ->
                new SurfaceMatch(
                        figure,
                        figures.decode(
                                new FileName(set.name() + "/" + file),
                                set.files().apply(file),
                                notes));
        };
    }

    private static String cause(OpenSet set) {
        return switch (set.index().layout()) {
            case Index.Authored _ ->
                "it needs the UVs of the figure that they were baked from, and must face the same way";
            case Index.LaidOut _ ->
                "it was laid out for the figure that they were baked from, and fits only that surface";
        };
    }

    private static void place(Mesh mesh, float[] corners, float[] uvs) {
        for (int corner = 0; corner < mesh.triangles().length; corner++) {
            int at = 2 * mesh.vertices().points()[mesh.triangles()[corner]];
            if (uvs[at] == Sampling.NOWHERE && !Float.isNaN(corners[2 * corner])) {
                uvs[at] = Math.clamp(corners[2 * corner], 0, 1);
                uvs[at + 1] = Math.clamp(corners[2 * corner + 1], 0, 1);
            }
        }
    }
}
