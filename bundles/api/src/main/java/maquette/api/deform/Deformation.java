package maquette.api.deform;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import java.util.function.UnaryOperator;
import maquette.mesh.Figure;
import maquette.mesh.Pose;
import org.jspecify.annotations.Nullable;
import org.osgi.annotation.versioning.ProviderType;

/** Binds figures, and deforms them on whichever back ends are installed at the moment. Any thread may call it. */
@ProviderType
public interface Deformation {
    /** The smoothing steps of a figure that has no setting of its own. */
    int DEFAULT_STEPS = 10;

    int MOST_STEPS = 200;

    /** The back end that is always installed. It has done a few frames before the faster ones have started. */
    String REFERENCE = "reference";

    /** Binds a figure for some steps of smoothing; 0 is plain skinning. It takes the time of many frames. */
    Binding bind(Figure figure, int steps);

    /** Binds the same figure for other steps. It is quicker than {@link #bind}, and keeps the wedges. */
    Binding withSteps(Binding binding, int steps);

    /** The names of the installed back ends that have not been dropped, in alphabetical order. */
    List<String> backends();

    /** Those of them that would run a binding of this skinning method. */
    List<String> backends(String method);

    /** The skinning methods that they support, in alphabetical order. Any other is played as {@link Skinning#LINEAR}. */
    List<String> methods();

    /** Says where to tell of a back end that is dropped, on any thread. Until then it is standard error. */
    void reportTo(Consumer<String> notes);

    /** Starts an instance that outlives any one back end. */
    Player play(Binding binding);

    /** The same for one or more instances that share their frames, which a GPU runs in the dispatches of one. */
    BatchPlayer playBatch(Binding binding, int size);

    /**
     * One frame as a figure of its own: static, in world space, with the materials and without rig, shapes, clips or tufts.
     *
     * @param backend its name, or null for the fastest at a single frame
     * @throws maquette.api.Failure if that back end is not installed or does not work here
     */
    Figure snapshot(Binding binding, Pose pose, @Nullable String backend);

    /** The same for a frame that has already been run. */
    Figure snapshotOf(Binding binding, Pose pose, Surface frame);

    /**
     * The bound figure made to look mushed under plain skinning: its weights are refitted, and each clip keys at most 16
     * corrective shapes of its own, between 0 and 1. The bind pose stays as it is. It takes the time of several hundred
     * frames a clip, and needs no GPU.
     *
     * @param influences the most joints that a point may follow
     */
    default Figure baked(Binding binding, int influences) {
        return baked(binding, influences, UnaryOperator.identity(), _ -> {});
    }

    /**
     * The same, in another bind pose.
     *
     * @param rebind gives the refitted figure that pose. The shapes are made after it, and make up for what it changes.
     * @param progress hears how much is done, from 0 to 1. It may throw, to cancel.
     */
    Figure baked(Binding binding, int influences, UnaryOperator<Figure> rebind, DoubleConsumer progress);
}
