package maquette.generator.hair;

import java.util.function.Consumer;
import maquette.generator.head.Species;
import maquette.generator.trim.Ears;
import maquette.generator.trim.Horns;
import maquette.mesh.Figure;

/** The styles of hair. Any of them sits on any head, though not all suit it. */
public enum Hair {
    SWEPT,
    QUIFF,
    SPIKY,
    CROP,
    BOB,
    LONG,
    CURLS,
    PONYTAIL,
    BUN,
    BUNS,
    MOHAWK,
    MANE,
    TUFT;

    /** The white material of hair, whose vertex colours shade it. */
    public static final String MATERIAL = "hair";

    /** The material of the bands that hold tails and buns. */
    public static final String TIE = "hairTie";

    /** Whether a barber would put these together: the hair leaves the ears and horns room, and fits the kind of head. */
    public boolean suits(Species species, Ears ears, Horns horns) {
        boolean human = species == Species.HUMAN;
        boolean topEars = ears == Ears.UPRIGHT || ears == Ears.FLOPPY || ears == Ears.FELINE;
        return switch (this) {
            case MOHAWK -> true;
            case MANE, TUFT -> !human;
            case SWEPT, BOB, LONG, PONYTAIL -> species != Species.REPTILE && ears != Ears.FLOPPY && horns != Horns.NUBS;
            case CROP, BUN -> human && !topEars;
            case QUIFF, SPIKY, CURLS, BUNS -> human && !topEars && horns == Horns.NONE;
        };
    }

    /** The part at level 1, 2 or 3. */
    public Figure part(int level) {
        Consumer<Wig> style = switch (this) {
            case SWEPT -> ShortHair::swept;
            case QUIFF -> ShortHair::quiff;
            case SPIKY -> ShortHair::spiky;
            case CROP -> ShortHair::crop;
            case BOB -> LooseHair::bob;
            case LONG -> LooseHair::flowing;
            case CURLS -> LooseHair::curls;
            case PONYTAIL -> TiedHair::ponytail;
            case BUN -> TiedHair::bun;
            case BUNS -> TiedHair::buns;
            case MOHAWK -> Crests::mohawk;
            case MANE -> Crests::mane;
            case TUFT -> Crests::tuft;
        };
        var wig = new Wig();
        style.accept(wig);
        return wig.figure(level);
    }
}
