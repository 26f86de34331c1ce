package maquette.deform;

import java.util.Arrays;
import java.util.BitSet;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import maquette.api.Failure;
import maquette.api.deform.Batch;
import maquette.api.deform.BatchPlayer;
import maquette.api.deform.Binding;
import maquette.api.deform.DeformBackend.Speed;
import maquette.api.deform.Skinning;
import maquette.api.deform.Surface;
import maquette.mesh.Pose;
import org.jspecify.annotations.Nullable;

/**
 * Looks at the installed back ends between frames, and holds on to the best for the length of each. One that fails is
 * only a suspect until another has done the same work, since the fault may lie in the figure or the pose.
 */
final class SwappingPlayer implements BatchPlayer {
    private static final String NOT_FINITE = "it gave numbers that are not finite";

    private final Backends backends;
    private final Binding binding;
    private final Predicate<Candidate> eligible;
    private final Inspection inspection = new Inspection();
    private final Map<Candidate, Throwable> suspects = new LinkedHashMap<>();

    /** Those that have said that they cannot play this figure, and may yet play others. */
    private final Set<Candidate> unwilling = new HashSet<>();

    private final float[][] rests;
    private @Nullable String preferred;
    private @Nullable Lease lease;
    private int leasedAt;

    /** Whether the last frame was not finite on the reference either. */
    private boolean excused;

    private static final class Lease {
        final Candidate candidate;
        final String method;
        final Batch batch;

        /** The members whose rest positions it has yet to be given. */
        final BitSet stale = new BitSet();

        boolean tried;

        Lease(Candidate candidate, Binding binding, int size) {
            this.candidate = candidate;
            method = binding.skinning();
            batch = candidate.backend().openBatch(binding, size);
            stale.set(0, size);
        }
    }

    /** A player that, unless told to prefer one, takes the fastest of the {@code eligible} back ends. */
    SwappingPlayer(Backends backends, Binding binding, int size, Predicate<Candidate> eligible) {
        this.backends = backends;
        this.binding = binding;
        this.eligible = eligible;
        rests = new float[size][];
        Arrays.fill(rests, binding.figure().points().positions());
    }

    @Override
    public List<Surface> deform(List<Pose> poses) {
        requireOneEach(poses);
        return onTheBest(held -> frame(held, poses));
    }

    @Override
    public Optional<DeviceTime> timeOnDevice(List<Pose> poses) {
        requireOneEach(poses);
        return onTheBest(held -> rested(held).timeOnDevice(poses));
    }

    @Override
    public void prefer(@Nullable String backend) {
        if (backend != null) {
            open(backends.named(backend));
        }
        preferred = backend;
        reconsider();
    }

    @Override
    public String backend() {
        return lease == null ? onTheBest(held -> held.candidate.name()) : lease.candidate.name();
    }

    @Override
    public void setRest(int member, float[] positions) {
        if (positions.length != rests[member].length) {
            throw new IllegalArgumentException("Every point needs a rest position");
        }
        rests[member] = positions;
        if (lease != null) {
            lease.stale.set(member);
        }
    }

    @Override
    public void close() {
        Lease ended = lease;
        lease = null;
        try {
            if (ended != null) {
                ended.batch.close();
            }
        } catch (RuntimeException | LinkageError _) {
            // It is broken or gone, and its handles go with its bundle.
        }
    }

    private void requireOneEach(List<Pose> poses) {
        if (poses.size() != rests.length) {
            throw new IllegalArgumentException("Every member needs a pose");
        }
    }

    private Batch rested(Lease held) {
        held.stale.stream().forEach(member -> held.batch.setRest(member, rests[member]));
        held.stale.clear();
        return held.batch;
    }

    private List<Surface> frame(Lease held, List<Pose> poses) {
        List<Surface> surfaces = rested(held).deform(poses);
        boolean trusted = held.tried && held.candidate.proven() && !excused;
        boolean finite = surfaces.stream().allMatch(trusted ? inspection::passesAtAGlance : inspection::passesClosely);
        held.tried = true;
        if (!finite && !excused) {
            if (!held.candidate.isReference()) {
                throw new ArithmeticException(NOT_FINITE);
            }
            acquit();
        }
        excused = !finite;
        return surfaces;
    }

    private <T> T onTheBest(Function<Lease, T> work) {
        while (true) {
            Lease kept = lease != null && leasedAt == backends.version() ? lease : null;
            Candidate candidate = kept == null ? choose() : kept.candidate;
            try {
                T result = work.apply(kept == null ? take(candidate) : kept);
                if (!suspects.isEmpty()) {
                    convict(candidate);
                }
                return result;
            } catch (RuntimeException | LinkageError | StackOverflowError | AssertionError e) {
                if (candidate.isReference()) {
                    acquit();
                    throw e;
                }
                suspects.put(candidate, e);
                close();
            }
        }
    }

    /** Whoever asks for a back end by name hears why it refuses. Any other failure waits for the next frame's verdict. */
    private void open(Candidate candidate) {
        if (!backends.isUsable(candidate)) {
            return;
        }
        String method = backends.playedAs(binding.skinning());
        if (!candidate.methods().contains(method)) {
            throw new Failure("The back end " + candidate.name() + " has no " + method + " skinning. Choose from: "
                    + String.join(", ", backends.names(other -> other.methods().contains(method))));
        }
        try {
            take(candidate);
            unwilling.remove(candidate);
        } catch (Failure refusal) {
            throw refusal;
        } catch (RuntimeException | LinkageError | StackOverflowError | AssertionError e) {
            suspects.put(candidate, e);
            close();
        }
    }

    private Lease take(Candidate candidate) {
        String method = candidate.methods().contains(binding.skinning()) ? binding.skinning() : Skinning.LINEAR;
        if (lease != null && lease.candidate.equals(candidate) && lease.method.equals(method)) {
            return lease;
        }
        var next = new Lease(candidate, binding.withSkinning(method), rests.length);
        close();
        lease = next;
        return next;
    }

    private Candidate choose() {
        leasedAt = backends.version();
        unwilling.removeIf(candidate -> !backends.isUsable(candidate));
        for (String method : List.of(binding.skinning(), Skinning.LINEAR)) {
            // Perhaps only a device has the method, so those that are not eligible come last.
            for (Predicate<Candidate> wanted : List.<Predicate<Candidate>>of(
                    candidate -> candidate.name().equals(preferred), eligible, eligible.negate())) {
                Candidate fastest =
                        fastest(wanted.and(candidate -> candidate.methods().contains(method)));
                if (fastest != null) {
                    return fastest;
                }
            }
        }
        acquit();
        throw new Failure("No deformation back end works on this machine.");
    }

    /** Only those that pass the test are started. */
    private @Nullable Candidate fastest(Predicate<Candidate> wanted) {
        Candidate fastest = null;
        Speed best = Speed.UNAVAILABLE;
        for (Candidate candidate : backends.usable().filter(wanted).toList()) {
            try {
                Speed speed = suspects.containsKey(candidate) || unwilling.contains(candidate)
                        ? Speed.UNAVAILABLE
                        : candidate.backend().speed();
                if (speed.compareTo(best) > 0) {
                    best = speed;
                    fastest = candidate;
                }
            } catch (RuntimeException | LinkageError e) {
                suspects.put(candidate, e);
            }
        }
        return fastest;
    }

    /** One that has left in mid-frame took along its buffers and the classes not yet loaded, which is no fault. */
    private void convict(Candidate successor) {
        Map<Candidate, Throwable> guilty = new LinkedHashMap<>(suspects);
        suspects.clear();
        guilty.keySet().removeIf(candidate -> !backends.isUsable(candidate));
        guilty.forEach((candidate, fault) -> {
            if (fault instanceof Failure) {
                unwilling.add(candidate);
            } else {
                backends.drop(candidate);
            }
            boolean linear = candidate.methods().contains(binding.skinning())
                    && !successor.methods().contains(binding.skinning());
            backends.tell("The back end " + candidate.name() + " is dropped for " + successor.name()
                    + (linear ? ", which skins linearly: " : ": ")
                    + (fault instanceof Failure || NOT_FINITE.equals(fault.getMessage())
                            ? fault.getMessage()
                            : "it threw " + fault));
        });
    }

    private void acquit() {
        suspects.clear();
        reconsider();
    }

    private void reconsider() {
        leasedAt = backends.version() - 1;
    }
}
