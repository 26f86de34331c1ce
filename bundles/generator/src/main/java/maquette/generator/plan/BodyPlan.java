package maquette.generator.plan;

/**
 * The counts that decide a body's joints and polygons.
 *
 * @param fingers on each hand, counting the thumb
 * @param level how many times the cages are subdivided
 */
public record BodyPlan(int arms, int legs, int fingers, int tailSegments, int level) {
    public static final BodyPlan DEFAULT = new BodyPlan(2, 2, 5, 6, 2);

    /** Throws {@link IllegalArgumentException}, with a message for the user, if a count is impossible. */
    public BodyPlan {
        require(arms == 2 || arms == 4 || arms == 6, "A body has 2, 4 or 6 arms", arms);
        require(legs == 2 || legs == 4, "A body has 2 or 4 legs", legs);
        require(fingers >= 2 && fingers <= 6, "A hand has from 2 to 6 fingers, counting the thumb", fingers);
        require(tailSegments >= 1 && tailSegments <= 16, "A tail has from 1 to 16 segments", tailSegments);
        require(level >= 1 && level <= 3, "The level of detail is from 1 to 3", level);
    }

    private static void require(boolean possible, String range, int value) {
        if (!possible) {
            throw new IllegalArgumentException(range + ", not " + value + ".");
        }
    }
}
