package maquette.deform;

import java.util.List;
import java.util.concurrent.ForkJoinTask;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import maquette.api.Failure;
import maquette.api.deform.BatchPlayer;
import maquette.api.deform.Binding;
import maquette.api.deform.DeformBackend;
import maquette.api.deform.Deformation;
import maquette.api.deform.Mush;
import maquette.api.deform.Player;
import maquette.api.deform.Skinning;
import maquette.api.deform.Surface;
import maquette.mesh.Figure;
import maquette.mesh.Pose;
import maquette.mesh.Wedges;
import org.jspecify.annotations.Nullable;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;
import org.osgi.service.component.annotations.ReferenceCardinality;
import org.osgi.service.component.annotations.ReferencePolicy;
import org.osgi.service.component.annotations.ReferencePolicyOption;

/** The whiteboard that back ends come to and go from while figures play. */
@Component
public final class DeformationService implements Deformation {
    private final Backends backends = new Backends();

    @Reference(
            cardinality = ReferenceCardinality.AT_LEAST_ONE,
            policy = ReferencePolicy.DYNAMIC,
            policyOption = ReferencePolicyOption.GREEDY)
    public void addBackend(DeformBackend backend) {
        backends.add(backend);
    }

    public void removeBackend(DeformBackend backend) {
        backends.remove(backend);
    }

    @Override
    public Binding bind(Figure figure, int steps) {
        ForkJoinTask<Wedges> wedges =
                ForkJoinTask.adapt(() -> Wedges.of(figure)).fork();
        Mush mush = mush(figure, steps);
        return new Binding(figure, wedges.join(), mush, Skinning.LINEAR);
    }

    @Override
    public Binding withSteps(Binding binding, int steps) {
        return new Binding(binding.figure(), binding.wedges(), mush(binding.figure(), steps), binding.skinning());
    }

    @Override
    public List<String> backends() {
        return backends.names(_ -> true);
    }

    @Override
    public List<String> backends(String method) {
        String played = backends.playedAs(method);
        return backends.names(backend -> backend.methods().contains(played));
    }

    @Override
    public List<String> methods() {
        return backends.methods();
    }

    @Override
    public void reportTo(Consumer<String> notes) {
        backends.reportTo(notes);
    }

    @Override
    public Player play(Binding binding) {
        return new Soloist(playBatch(binding, 1));
    }

    @Override
    public BatchPlayer playBatch(Binding binding, int size) {
        if (size < 1) {
            throw new IllegalArgumentException("A batch needs a member");
        }
        return new SwappingPlayer(backends, binding, size, _ -> true);
    }

    @Override
    public Figure snapshot(Binding binding, Pose pose, @Nullable String backend) {
        // The reference has done one frame before a faster back end has laid out its data.
        boolean linear = binding.skinning().equals(Skinning.LINEAR);
        try (Player player = linear ? alone(binding, Candidate::isReference) : onHost(binding)) {
            player.prefer(backend);
            return snapshotOf(binding, pose, player.deform(pose));
        }
    }

    @Override
    public Figure snapshotOf(Binding binding, Pose pose, Surface frame) {
        return Snapshot.of(binding, pose, frame.read());
    }

    @Override
    public Figure baked(Binding binding, int influences, UnaryOperator<Figure> rebind, DoubleConsumer progress) {
        try (Player player = onHost(binding)) {
            Figure refitted = rebind.apply(WeightFit.refitted(binding, player, influences));
            return Correctives.added(refitted, binding.figure(), player, progress);
        }
    }

    private Player onHost(Binding binding) {
        return alone(binding, candidate -> !candidate.onDevice());
    }

    private Player alone(Binding binding, Predicate<Candidate> eligible) {
        return new Soloist(new SwappingPlayer(backends, binding, 1, eligible));
    }

    private static Mush mush(Figure figure, int steps) {
        if (steps < 0 || steps > MOST_STEPS) {
            throw new Failure("Mush takes from 0 to " + MOST_STEPS + " steps, not " + steps + ".");
        }
        return MushBinder.bind(figure, steps);
    }
}
