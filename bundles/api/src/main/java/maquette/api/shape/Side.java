package maquette.api.shape;

/** Which half of the figure a layer acts on. The figure's left is +X. */
public enum Side {
    /** Wherever its shape does. */
    AS_MADE,

    /** On both halves alike: the half that the shape moves more, and its mirror image. */
    MIRRORED,

    /** The left half of {@link #MIRRORED}. With {@link #RIGHT} it adds up to the whole. */
    LEFT,

    RIGHT
}
