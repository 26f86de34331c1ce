package maquette.generator.body;

/** The kinds of hands. */
public enum Hands {
    /** With nails. */
    HUMAN(1.04f, 1, 0.80f, 0),
    /** Broad, with short round fingers and pads. */
    PAWS(1.26f, 0.72f, 1.02f, 0),
    /** With long curved claws. */
    CLAWS(1.1f, 0.96f, 0.80f, 0.021f);

    /** The width of the hand and the length of its fingers, against a human's. */
    final float breadth;

    final float reach;

    /** A fingertip's radius against its knuckle's. */
    final float taper;

    /** In metres. */
    final float claw;

    Hands(float breadth, float reach, float taper, float claw) {
        this.breadth = breadth;
        this.reach = reach;
        this.taper = taper;
        this.claw = claw;
    }
}
