package maquette.api.character;

import maquette.api.content.Content;

/**
 * A figure that fills a slot of a character, such as {@code torso} or {@code head}.
 *
 * @param worn whether it is hair, a hat or the like, which does not count towards the character's height
 */
public record Part(String slot, Content content, boolean worn, Unknown unknown) {
    /** The slot of an imported figure. */
    public static final String BODY = "body";

    public static Part of(String slot, Content content) {
        return new Part(slot, content, false, Unknown.NOTHING);
    }

    public Part asWorn() {
        return new Part(slot, content, true, unknown);
    }
}
