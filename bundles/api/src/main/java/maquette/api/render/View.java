package maquette.api.render;

/** The standard pictures of a figure. */
public enum View {
    FRONT,
    /** From the figure's left. */
    SIDE,
    BACK,
    /** The head alone, from wherever it looks. */
    FACE
}
