package maquette.cli;

import java.io.IOException;
import java.nio.file.Path;
import maquette.api.Failure;
import maquette.api.character.Recipe;
import maquette.api.command.Subcommand;
import maquette.api.deform.Batch.DeviceTime;
import maquette.api.deform.BatchPlayer;
import maquette.api.deform.Binding;
import maquette.api.deform.Deformation;
import maquette.api.deform.Surface;
import maquette.api.files.FigureFiles;
import maquette.mesh.Figure;
import org.jspecify.annotations.Nullable;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;
import picocli.CommandLine.Command;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code maquette bench}. */
@Component(property = Subcommand.NAME + "=bench")
@Command(
        description = {
            "Times frames of deformation.",
            "Prints the median milliseconds of skin (a new pose), mush (the same with delta mush), reshape (every"
                    + " shape's weight changes too, so the detail is rebound) and layer (a masked layer's slider"
                    + " moves, and the joints follow). On graphics hardware, each is also timed by the device's own clock."
        })
public final class BenchCommand implements Subcommand {
    private static final int DEFAULT_FRAMES = 200;
    private static final int MOST_FRAMES = 1_000_000;
    private static final int MOST_CHARACTERS = 100_000;

    private final Subjects subjects;
    private final FigureFiles files;
    private final Deformation deformation;

    @Mixin
    final Input input = new Input();

    @Mixin
    final DeformArguments deforming = new DeformArguments();

    @Mixin
    final Report report = new Report();

    @Option(
            names = "--frames",
            paramLabel = "N",
            converter = Frames.class,
            description = "The timed frames of each kind. By default, " + DEFAULT_FRAMES + ".")
    int frames = DEFAULT_FRAMES;

    @Option(
            names = "--characters",
            paramLabel = "N",
            converter = Characters.class,
            description = "Times a batch of this many, each with its own shape and pose. By default, 1.")
    int characters = 1;

    @Option(
            names = {"-o", "--output"},
            paramLabel = "LAST.obj",
            description = "Writes the last mush frame of the first character.")
    @Nullable
    Path output;

    @Activate
    public BenchCommand(
            @Reference Subjects subjects, @Reference FigureFiles files, @Reference Deformation deformation) {
        this.subjects = subjects;
        this.files = files;
        this.deformation = deformation;
    }

    @Override
    public void run() throws IOException {
        if (output != null) {
            input.checkOutput(output, files.exportable());
        }
        deforming.check(deformation);
        input.looks.spareTextures();
        Subject subject = subjects.open(input, recipe -> recipe);
        Figure figure = subject.figure();
        if (figure.clips().isEmpty()) {
            input.note(input.path + ": has no clip, so every frame has the same pose");
        }
        Binding binding = deforming.bind(deformation, subject);
        int steps = binding.mush().steps();
        report.add("points", figure.points().count())
                .add("characters", characters)
                .add("steps", steps)
                .add("frames", frames);
        try (BatchPlayer player = play(deformation.withSteps(binding, 0))) {
            report.add("backend", player.backend());
            Stopwatch.Timing skin = Stopwatch.posing(player, characters, figure).time(frames);
            if (skin.surface() instanceof Surface.Device) {
                report.add("device", skin.onDevice().map(DeviceTime::device).orElse("not measured"));
            }
            add("skin", skin);
        }
        try (BatchPlayer player = play(binding)) {
            Stopwatch.Timing mush = Stopwatch.posing(player, characters, figure).time(frames);
            if (output != null) {
                files.save(deformation.snapshotOf(binding, mush.pose(), mush.surface()), output, input::note);
            }
            add("mush", mush);
            add("reshape", Stopwatch.reshaping(player, characters, figure).time(frames));
            report.add("time", mush.moment(), "s");
        }
        try {
            if (characters == 1 && !subject.shapes().isEmpty()) {
                add("layer", timeLayer(subject, steps));
            }
        } catch (Failure failure) {
            input.note(input.path + ": no layer is timed: " + failure.getMessage());
        }
        report.print();
    }

    private Stopwatch.Timing timeLayer(Subject subject, int steps) {
        Recipe recipe = subject.recipe() == null ? subjects.recipe(input, _ -> {}) : subject.recipe();
        var slider = Slider.masked(subjects.evaluator(), recipe);
        try (BatchPlayer player =
                play(deformation.bind(slider.form(0).base(), steps).withSkinning(subject.skinning()))) {
            return Stopwatch.sliding(player, slider).time(frames);
        }
    }

    private BatchPlayer play(Binding binding) {
        BatchPlayer player = deformation.playBatch(binding, characters);
        player.prefer(deforming.backend);
        return player;
    }

    private void add(String kind, Stopwatch.Timing timing) {
        report.add(kind, Stopwatch.milliseconds(timing.median()), "ms");
        timing.onDevice()
                .ifPresent(time -> report.add(kind + "OnDevice", Stopwatch.milliseconds(time.elapsed()), "ms"));
    }

    static final class Characters implements ITypeConverter<Integer> {
        @Override
        public Integer convert(String text) {
            return Numbers.whole(text, 1, MOST_CHARACTERS);
        }
    }

    static final class Frames implements ITypeConverter<Integer> {
        @Override
        public Integer convert(String text) {
            return Numbers.whole(text, 1, MOST_FRAMES);
        }
    }
}
