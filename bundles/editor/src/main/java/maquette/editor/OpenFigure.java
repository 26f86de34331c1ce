package maquette.editor;

import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import maquette.api.deform.Binding;
import maquette.api.deform.Deformation;
import maquette.api.deform.Player;
import maquette.api.deform.Surface;
import maquette.api.editor.Session;
import maquette.api.editor.Settings;
import maquette.mesh.Figure;
import maquette.mesh.Pose;
import org.jspecify.annotations.Nullable;

/** Keeps a figure's surface up to date with its settings. The old binding plays on while a new one is made. */
final class OpenFigure implements Session, AutoCloseable {
    private final Deformation deformation;
    private final Notices notices;
    private final Pose pose;
    private final Timing deformTime = new Timing();
    private final Timing frameTime = new Timing();
    private Settings settings;
    private Rig rig;
    private @Nullable Job<Rig> rebinding;
    private Frame frame;

    /** A binding at play on a preferred back end. */
    private record Rig(Binding binding, @Nullable String backend, Player player) {
        static Rig start(Deformation deformation, Binding binding, @Nullable String backend) {
            Player player = deformation.play(binding);
            try {
                player.prefer(backend);
                // A first frame compiles and allocates, which is better done before the window waits for it.
                player.deform(new Pose(binding.figure())).finish();
                return new Rig(binding, backend, player);
            } catch (RuntimeException e) {
                player.close();
                throw e;
            }
        }

        boolean suits(Settings settings) {
            return binding.mush().steps() == settings.steps() && Objects.equals(backend, settings.backend());
        }

        void close() {
            player.close();
        }
    }

    /** A surface and what it came from. Its number differs from the frame's before. */
    record Frame(long number, Surface surface, Settings settings, List<String> backends) {}

    OpenFigure(Deformation deformation, Figure figure, Notices notices) {
        this.deformation = deformation;
        this.notices = notices;
        pose = new Pose(figure);
        settings = Settings.initial(figure);
        rig = Rig.start(deformation, deformation.bind(figure, settings.steps()), settings.backend());
        frame = deform(0);
    }

    /** Lets some seconds pass, and deforms the figure again if anything has changed. */
    void advance(float seconds) {
        if (settings.playing()) {
            float duration = figure().clips().get(settings.clip()).duration();
            settings = duration > 0
                    ? settings.withTime((settings.time() + seconds) % duration)
                    : settings.withPlaying(false);
        }
        if (rebind() || isStale()) {
            frame = deform(frame.number + 1);
        }
    }

    /** Whether {@link #advance} has anything to do. */
    boolean isChanging() {
        return settings.playing() || isStale() || (rebinding == null ? !rig.suits(settings) : rebinding.isDone());
    }

    /** Hands over the present frame: a second time, made anew, if its back end has just left with its buffers. */
    void show(Consumer<Frame> viewer) {
        try {
            viewer.accept(frame);
        } catch (IllegalStateException _) {
            frame = deform(frame.number + 1);
            viewer.accept(frame);
        }
    }

    Binding binding() {
        return rig.binding;
    }

    Timing frameTime() {
        return frameTime;
    }

    @Override
    public Figure figure() {
        return rig.binding.figure();
    }

    @Override
    public Settings settings() {
        return settings;
    }

    @Override
    public void change(Settings settings) {
        this.settings = settings;
    }

    @Override
    public Pose pose() {
        return pose;
    }

    @Override
    public List<String> backends() {
        return deformation.backends();
    }

    @Override
    public Status status() {
        return new Status(rig.player.backend(), rebinding != null, deformTime.millis(), frameTime.millis());
    }

    @Override
    public void close() {
        if (rebinding != null) {
            rebinding.abandon(Rig::close);
        }
        rig.close();
    }

    private boolean isStale() {
        return !frame.settings.equals(settings) || !frame.backends.equals(backends());
    }

    /** Starts or collects a new rig, and says whether one has just taken over. */
    private boolean rebind() {
        if (rebinding == null && !rig.suits(settings)) {
            String preferred = settings.backend();
            if (preferred != null && !backends().contains(preferred)) {
                settings = settings.withBackend(null);
            }
            Binding old = rig.binding;
            Settings wanted = settings;
            rebinding = new Job<>(notices, () -> {
                Binding binding =
                        old.mush().steps() == wanted.steps() ? old : deformation.withSteps(old, wanted.steps());
                return Rig.start(deformation, binding, wanted.backend());
            });
        }
        if (rebinding == null || !rebinding.isDone()) {
            return false;
        }
        rebinding.result().ifPresentOrElse(this::takeOver, this::giveUp);
        rebinding = null;
        return true;
    }

    private void takeOver(Rig next) {
        rig.close();
        rig = next;
        deformTime.reset();
    }

    private void giveUp() {
        settings = settings.withSteps(rig.binding.mush().steps()).withBackend(rig.backend);
    }

    private Frame deform(long number) {
        List<String> backends = backends();
        long start = System.nanoTime();
        pose.reset();
        if (settings.clip() != Settings.NO_CLIP) {
            pose.sample(figure().clips().get(settings.clip()), settings.time());
        }
        settings.shapes().forEach(pose::setShape);
        Surface surface = rig.player.deform(pose);
        surface.finish();
        deformTime.since(start);
        return new Frame(number, surface, settings, backends);
    }
}
