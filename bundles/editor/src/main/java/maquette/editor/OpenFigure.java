package maquette.editor;

import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import maquette.api.Failure;
import maquette.api.character.Evaluation;
import maquette.api.deform.Binding;
import maquette.api.deform.Deformation;
import maquette.api.deform.Player;
import maquette.api.deform.Surface;
import maquette.api.editor.Editing;
import maquette.api.editor.Session;
import maquette.api.editor.Settings;
import maquette.api.shape.Shaped;
import maquette.mesh.Figure;
import maquette.mesh.Pose;
import org.jspecify.annotations.Nullable;

/** Keeps a figure's surface up to date with its character and its settings. The old binding plays on while a new one is made. */
final class OpenFigure implements Session, AutoCloseable {
    private final Deformation deformation;
    private final Notices notices;
    private final Editing character;
    private final Timing deformTime = new Timing();
    private final Timing frameTime = new Timing();
    private Settings settings;
    private Evaluation evaluation;
    private Shaped form;
    private Pose pose;
    private Rig rig;
    private @Nullable Job<Rig> rebinding;
    private Frame frame;

    /** A binding at play on a preferred back end, and the evaluation for which it was made. */
    private record Rig(Binding binding, @Nullable String backend, Player player, Evaluation first) {
        static Rig start(Deformation deformation, Binding binding, @Nullable String backend, Evaluation first) {
            Player player = deformation.play(binding);
            try {
                player.prefer(backend);
                // A first frame compiles and allocates, which is better done before the window waits for it.
                player.deform(new Pose(binding.figure())).finish();
                return new Rig(binding, backend, player, first);
            } catch (RuntimeException e) {
                player.close();
                throw e;
            }
        }

        boolean suits(Figure base, Settings settings) {
            return binding.figure().equals(base)
                    && binding.mush().steps() == settings.steps()
                    && Objects.equals(backend, settings.backend());
        }

        void close() {
            player.close();
        }
    }

    /** A surface and what it came from. Its number differs from the frame's before. */
    record Frame(long number, Surface surface, Shaped form, Settings settings, List<String> backends) {}

    OpenFigure(Deformation deformation, Editing character, Notices notices) {
        this.deformation = deformation;
        this.notices = notices;
        this.character = character;
        evaluation = character.evaluation();
        form = evaluation.live();
        pose = form.pose();
        settings = Settings.initial(form.base(), character.recipe().mush());
        rig = Rig.start(deformation, deformation.bind(form.base(), settings.steps()), settings.backend(), evaluation);
        rig.player.setRest(form.positions());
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
        settings = settings.withSteps(character.recipe().mush());
        boolean rebound = rebind();
        if (rebound || isReshaped()) {
            reshape();
        }
        if (rebound || isStale()) {
            frame = deform(frame.number + 1);
        }
    }

    /** Whether {@link #advance} has anything to do. */
    boolean isChanging() {
        return settings.playing()
                || isStale()
                || isReshaped()
                || (rebinding == null ? needsRebinding() : rebinding.isDone());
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
    public Editing character() {
        return character;
    }

    @Override
    public void complain(String message) {
        notices.error(new Failure(message));
    }

    @Override
    public Settings settings() {
        return settings;
    }

    @Override
    public void change(Settings settings) {
        if (settings.steps() != this.settings.steps()) {
            character.edit(character.recipe().withMush(settings.steps()));
        }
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
        return !frame.form.equals(form)
                || !frame.settings.equals(settings)
                || settings.steps() != character.recipe().mush()
                || !frame.backends.equals(backends());
    }

    private boolean needsRebinding() {
        return !rig.suits(character.evaluation().shaped().base(), settings);
    }

    /** A form of another base has to wait for its binding. */
    private boolean isReshaped() {
        return !character.evaluation().equals(evaluation)
                && character.evaluation().shaped().base().equals(figure());
    }

    private void reshape() {
        if (isReshaped()) {
            evaluation = character.evaluation();
        }
        form = evaluation.live();
        pose = form.pose();
        rig.player.setRest(form.positions());
        if (settings.clip() >= form.clips().size()) {
            settings = settings.withClip(Settings.NO_CLIP);
        }
    }

    /** Starts or collects a new rig, and says whether one has just taken over. */
    private boolean rebind() {
        if (rebinding == null && needsRebinding()) {
            String preferred = settings.backend();
            if (preferred != null && !backends().contains(preferred)) {
                settings = settings.withBackend(null);
            }
            Binding old = rig.binding;
            Settings wanted = settings;
            Evaluation awaited = character.evaluation();
            rebinding = new Job<>(
                    notices,
                    () -> Rig.start(
                            deformation,
                            bind(old, awaited.shaped().base(), wanted.steps()),
                            wanted.backend(),
                            awaited));
        }
        if (rebinding == null || !rebinding.isDone()) {
            return false;
        }
        rebinding.result().ifPresentOrElse(this::takeOver, this::giveUp);
        rebinding = null;
        return true;
    }

    private Binding bind(Binding old, Figure base, int steps) {
        if (!old.figure().equals(base)) {
            return deformation.bind(base, steps);
        }
        return old.mush().steps() == steps ? old : deformation.withSteps(old, steps);
    }

    private void takeOver(Rig next) {
        rig.close();
        rig = next;
        evaluation = next.first;
        deformTime.reset();
    }

    /** Another base that cannot be bound leaves nothing to go back to. */
    private void giveUp() {
        if (Objects.equals(settings.backend(), rig.backend)
                && !character.evaluation().shaped().base().equals(figure())) {
            throw new Failure("The changed figure cannot be shown.");
        }
        change(settings.withSteps(rig.binding.mush().steps()).withBackend(rig.backend));
    }

    private Frame deform(long number) {
        List<String> backends = backends();
        long start = System.nanoTime();
        pose.reset();
        if (settings.clip() != Settings.NO_CLIP) {
            pose.sample(form.clips().get(settings.clip()), settings.time());
        }
        settings.shapes().forEach(pose::setShape);
        Surface surface = rig.player.deform(pose);
        surface.finish();
        deformTime.since(start);
        return new Frame(number, surface, form, settings, backends);
    }
}
