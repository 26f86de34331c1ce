package maquette.generator.starter;

import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import maquette.api.attach.Attachments;
import maquette.api.attach.Prop;
import maquette.api.character.Characters;
import maquette.api.character.Part;
import maquette.api.character.Recipe;
import maquette.api.content.Blob;
import maquette.api.content.Content;
import maquette.api.content.PartName;
import maquette.api.files.FigureFiles;
import maquette.api.files.FileName;
import maquette.api.shape.Shaped;
import maquette.api.texture.Looks;
import maquette.api.wardrobe.Garment;
import maquette.api.wardrobe.Outfit;
import maquette.generator.motion.Motion;
import maquette.generator.plan.BodyPlan;
import maquette.generator.plan.Slot;
import maquette.mesh.Figure;

/** Hands out parts and clips: the starter pack's where it has them, and otherwise made on the spot. For any thread. */
public final class Stock {
    static final String FORMAT = ".glb";

    private static final String MOTION = "built-in-motion";

    private final FigureFiles files;
    private final Characters characters;
    private final Set<Content> packed;

    /** @param packed the pieces that are installed */
    public Stock(FigureFiles files, Characters characters, Collection<Content.Packed> packed) {
        this.files = files;
        this.characters = characters;
        this.packed = Set.copyOf(packed);
    }

    public Pieces pieces(BodyPlan plan) {
        return new Pieces(plan, files);
    }

    /** Sculpts what it must on all cores. */
    public Recipe recipe(List<Piece> pieces) {
        List<Content> contents = pieces.parallelStream().map(this::content).toList();
        Recipe recipe = Recipe.EMPTY;
        for (int i = 0; i < pieces.size(); i++) {
            recipe = pieces.get(i).addTo(recipe, contents.get(i));
        }
        return recipe;
    }

    /** The recipe with each piece that these have in their own form. It goes by slots and by the names of files. */
    public Recipe remade(Recipe recipe, Pieces pieces) {
        Map<PartName, Piece> known = pieces.all().stream().collect(Collectors.toMap(Piece::name, piece -> piece));
        BiFunction<Predicate<PartName>, Content, Content> remake = (isOurs, content) -> PartName.of(content)
                .filter(isOurs)
                .map(known::get)
                .filter(piece -> content instanceof Content.Embedded || content.equals(piece.item()))
                .map(this::content)
                .orElse(content);
        List<Part> parts = recipe.parts().parallelStream()
                .map(part -> new Part(
                        part.slot(),
                        remake.apply(name -> name.slot().equals(part.slot()), part.content()),
                        part.worn(),
                        part.unknown()))
                .toList();
        List<Garment> garments = recipe.outfit().garments().parallelStream()
                .map(worn -> new Garment(
                        worn.slot(),
                        remake.apply(name -> name.slot().equals(worn.slot()), worn.content()),
                        worn.layer(),
                        worn.modelledOn(),
                        worn.scale(),
                        worn.unknown()))
                .toList();
        List<Prop> props = recipe.attachments().props().stream()
                .map(prop -> prop.withContent(remake.apply(name -> name.title().equals(prop.name()), prop.content())))
                .toList();
        return recipe.withParts(parts)
                .withOutfit(new Outfit(garments, recipe.outfit().hidesCovered()))
                .withAttachments(recipe.attachments().withProps(props));
    }

    private Content content(Piece piece) {
        return piece.standard() && packed.contains(piece.item())
                ? piece.item()
                : piece.file().get();
    }

    /** The clips as this very character acts them out, so that its feet meet the floor and its arms clear its belly. */
    public Content.Embedded clips(Recipe recipe) {
        Shaped form = characters
                .evaluator()
                .evaluate(recipe.withAttachments(Attachments.NONE)
                        .withLooks(Looks.PLAIN)
                        .withOutfit(new Outfit(recipe.outfit().garments(), false)))
                .shaped();
        Figure base = form.base();
        Figure actor =
                base.withSkeleton(form.skeleton()).withPoints(base.points().withPositions(form.positions()));
        boolean holding = recipe.attachments()
                .contents()
                .flatMap(prop -> PartName.of(prop).stream())
                .anyMatch(name -> name.slot().equals(Slot.HELD.label()));
        return embed(Motion.library(actor, holding), MOTION, files);
    }

    /** Whether {@link #clips} made this file. */
    public static boolean isActed(Content file) {
        return file instanceof Content.Embedded && file.name().equals(MOTION + FORMAT);
    }

    static Content.Embedded embed(Figure figure, String stem, FigureFiles files) {
        var name = new FileName(stem + FORMAT);
        return new Content.Embedded(name.path(), new Blob(files.encode(Rounding.of(figure), name, _ -> {})));
    }
}
