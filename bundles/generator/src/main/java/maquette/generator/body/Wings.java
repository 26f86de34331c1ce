package maquette.generator.body;

/** The kinds of wings. */
public enum Wings {
    /** Caps that lie flush with the back. */
    NONE,
    /** A bat's or a dragon's. */
    MEMBRANOUS,
    /** A bird's. */
    FEATHERED
}
