package maquette.generator.starter;

import java.util.Locale;
import java.util.function.Supplier;
import maquette.api.character.Part;
import maquette.api.content.Catalogue;
import maquette.api.content.Content;
import maquette.api.content.PartName;
import maquette.generator.plan.Slot;
import maquette.mesh.Figure;

/**
 * A part that is sculpted once, when it is first wanted.
 *
 * @param standard whether it is just as the default plan has it, and so is in the starter pack
 * @param figure without the proportions
 * @param file with them
 */
public record Piece(
        Slot slot, PartName name, boolean standard, Supplier<Figure> figure, Supplier<Content.Embedded> file) {
    /** A constant as files and users spell it. */
    public static String word(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    /** Its place in the starter pack. */
    public Content.Packed item() {
        return new Content.Packed(StarterPack.NAME, Catalogue.PARTS + "/" + name.stem() + Stock.FORMAT);
    }

    Part part(Content content) {
        Part part = Part.of(slot.label(), content);
        return slot.skin() ? part : part.asWorn();
    }
}
