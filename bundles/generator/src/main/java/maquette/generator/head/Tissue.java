package maquette.generator.head;

/** What a point belongs to, which decides how it moves. */
enum Tissue {
    SKIN,
    /** The loops round an eye, from the brow to the back of the socket. */
    LID,
    /** The loops round the mouth, from the cheeks to the throat. */
    LIP,
    NOSE,
    /** It moves as a whole with the skin at its root. */
    WHISKER,
    EYEBALL,
    UPPER_TEETH,
    LOWER_TEETH,
    TONGUE;

    /** Whether it is flesh, which muscles move, or else an eyeball, a tooth or the tongue. */
    boolean fleshy() {
        return compareTo(WHISKER) <= 0;
    }
}
