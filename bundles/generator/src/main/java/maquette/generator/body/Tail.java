package maquette.generator.body;

/** The kinds of tails. */
public enum Tail {
    /** A cap that lies flush with the body. */
    NONE,
    /** A full brush, in tiers of fur. */
    CANINE,
    /** Long and slender, with a curl. */
    FELINE,
    /** Heavy and tapering, with a crest. */
    REPTILE
}
