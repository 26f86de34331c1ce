package maquette.api.editor;

import java.util.HashMap;
import java.util.Map;
import maquette.mesh.Figure;
import org.jspecify.annotations.Nullable;

/**
 * All that the user has set on the open figure.
 *
 * @param clip an index into the figure's clips, or {@link #NO_CLIP} for its own pose
 * @param time seconds into the clip
 * @param shapes the weights that sliders have set, by name. They override the file's and the clip's.
 * @param steps of mush, which are also the character's setting
 * @param backend the preferred one, or null for the fastest
 */
public record Settings(
        int clip,
        float time,
        boolean playing,
        Map<String, Float> shapes,
        int steps,
        @Nullable String backend) {
    public static final int NO_CLIP = -1;

    public Settings {
        shapes = Map.copyOf(shapes);
        playing = playing && clip != NO_CLIP;
    }

    /** A figure opens with its first clip playing. */
    public static Settings initial(Figure figure, int steps) {
        return new Settings(figure.clips().isEmpty() ? NO_CLIP : 0, 0, true, Map.of(), steps, null);
    }

    public Settings withClip(int clip) {
        return new Settings(clip, 0, playing, shapes, steps, backend);
    }

    public Settings withTime(float time) {
        return new Settings(clip, time, playing, shapes, steps, backend);
    }

    public Settings withPlaying(boolean playing) {
        return new Settings(clip, time, playing, shapes, steps, backend);
    }

    public Settings withShapes(Map<String, Float> shapes) {
        return new Settings(clip, time, playing, shapes, steps, backend);
    }

    /** Sets one shape's weight; null hands it back to the file and the clip. */
    public Settings withShape(String name, @Nullable Float weight) {
        Map<String, Float> changed = new HashMap<>(shapes);
        changed.compute(name, (_, _) -> weight);
        return withShapes(changed);
    }

    public Settings withSteps(int steps) {
        return new Settings(clip, time, playing, shapes, steps, backend);
    }

    public Settings withBackend(@Nullable String backend) {
        return new Settings(clip, time, playing, shapes, steps, backend);
    }
}
