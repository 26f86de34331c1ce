package maquette.api.files;

import org.jspecify.annotations.Nullable;

/**
 * What the user knows of a file that the file does not say.
 *
 * @param units the file's unit of length, or null to take metres and be told if that is implausible
 * @param outsideReferences whether the file may refer to local files outside its own folder tree
 */
public record OpenOptions(@Nullable Units units, Up up, boolean outsideReferences) {
    public static final OpenOptions DEFAULT = new OpenOptions(null, Up.Y, false);

    /** A unit of length. */
    public enum Units {
        M(1),
        DM(0.1f),
        CM(0.01f),
        MM(0.001f),
        IN(0.0254f),
        FT(0.3048f);

        private final float metres;

        Units(float metres) {
            this.metres = metres;
        }

        public float metres() {
            return metres;
        }
    }

    /** The axis that points up. A figure with Z up faces -Y. */
    public enum Up {
        Y,
        Z
    }
}
