package maquette.api.editor;

import java.util.List;
import java.util.SequencedMap;
import maquette.mesh.Clip;
import maquette.mesh.Figure;
import maquette.mesh.Pose;
import org.osgi.annotation.versioning.ProviderType;

/** The figure that is open in the editor. For the main thread. */
@ProviderType
public interface Session {

    /** The figure on show before its layers, with the shapes that are animatable. */
    Figure figure();

    Editing character();

    Editor editor();

    Selection selection();

    Scene scene();

    Settings settings();

    /** Takes effect in the next frame or, if it needs a new binding, as soon as that is ready. */
    void change(Settings settings);

    /** The clips and the poses of the figure on show, each under a name of its own. */
    SequencedMap<String, Clip> clips();

    /** The name of the one on show, or {@link Settings#NO_CLIP}. */
    String shownClip();

    /** The pose on show. Read it only. */
    Pose pose();

    /** The names of the back ends that are installed now, and can play this character. */
    List<String> backends();

    Status status();

    /**
     * How the figure is being deformed. Times are smoothed over recent frames.
     *
     * @param backend the one that ran the last frame
     * @param rebinding whether an edit or another back end is being made ready
     * @param frameMillis deforming and drawing a moving figure
     */
    record Status(String backend, boolean rebinding, float deformMillis, float frameMillis) {}
}
