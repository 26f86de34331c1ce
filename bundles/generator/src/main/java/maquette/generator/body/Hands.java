package maquette.generator.body;

/** The kinds of hands. */
public enum Hands {
    /** With nails. */
    HUMAN(1, 1, 0.72f, 0),
    /** Broad, with short round fingers and pads. */
    PAWS(1.22f, 0.76f, 1.0f, 0.006f),
    /** With long curved claws. */
    CLAWS(1.06f, 0.96f, 0.76f, 0.021f);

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
