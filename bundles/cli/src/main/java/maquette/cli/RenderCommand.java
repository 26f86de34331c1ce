package maquette.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Function;
import maquette.api.character.Evaluation;
import maquette.api.character.Recipe;
import maquette.api.command.Subcommand;
import maquette.api.deform.Binding;
import maquette.api.deform.Deformation;
import maquette.api.deform.Player;
import maquette.api.files.FigureFiles;
import maquette.api.render.Camera;
import maquette.api.render.Overlay;
import maquette.api.render.Renderer;
import maquette.api.render.Stage;
import maquette.api.render.View;
import maquette.api.render.Viewport;
import maquette.api.texture.Morph;
import maquette.mesh.Bitmap;
import maquette.mesh.Bounds;
import maquette.mesh.Clip;
import maquette.mesh.Pose;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code maquette render}. */
@Component(property = Subcommand.NAME + "=render")
@Command(description = "Draws pictures with no window.")
public final class RenderCommand implements Subcommand {
    /** How much of the picture a figure may take as it turns and moves. */
    private static final float FULLEST = 0.95f;

    /** Seconds past which a float could no longer tell one frame from the next. */
    private static final float LATEST = 1e5f;

    private final Subjects subjects;
    private final FigureFiles files;
    private final Deformation deformation;
    private final Renderer renderer;

    @Mixin
    final Input input = new Input();

    @Mixin
    final PoseArguments posing = new PoseArguments();

    @Mixin
    final DeformArguments deforming = new DeformArguments();

    @Mixin
    final Reel reel = new Reel();

    @Mixin
    final StageArguments staging = new StageArguments();

    @Option(
            names = {"-o", "--output"},
            required = true,
            paramLabel = "OUT.png",
            description = "The picture to write. Several are numbered: in place of {frame}, or else after the name.")
    Path output;

    /** The figure and the stage at one take. */
    private record Moment(Pose pose, Stage stage) {}

    @Activate
    public RenderCommand(
            @Reference Subjects subjects,
            @Reference FigureFiles files,
            @Reference Deformation deformation,
            @Reference Renderer renderer) {
        this.subjects = subjects;
        this.files = files;
        this.deformation = deformation;
        this.renderer = renderer;
    }

    @Override
    public void run() {
        input.checkOutput(output, Set.of("png"));
        deforming.check(deformation);
        reel.check(input);
        Subject subject = subjects.open(input, posing::shape, Evaluation::instanced);
        if (reel.sheet) {
            var sheet = new ContactSheet(reel.columns(), reel.rows(), reel.size());
            shoot(subject, sheet::paste);
            files.write(output, sheet.whole().png());
        } else {
            shoot(subject, (index, picture) -> files.write(reel.file(output, index), picture.png()));
        }
    }

    private void shoot(Subject subject, BiConsumer<Integer, Bitmap> pictures) {
        Function<Reel.Take, Moment> script = script(subject);
        Binding binding = deforming.bind(deformation, subject);
        try (Player player = deformation.play(binding);
                Player skinner = staging.showsMush() ? deformation.play(deformation.withSteps(binding, 0)) : null;
                Viewport viewport = renderer.viewport(binding, input::note)) {
            String backend = reel.isStill() ? deforming.backendForStill(deformation, binding) : deforming.backend;
            player.prefer(backend);
            if (skinner != null) {
                skinner.prefer(backend);
            }
            int index = 0;
            for (View view : reel.views()) {
                Camera camera = frame(reel.takes(view), script, player, viewport);
                for (Reel.Take take : reel.takes(view)) {
                    Moment moment = script.apply(take);
                    Stage stage = skinner == null
                            ? moment.stage
                            : moment.stage.withOverlay(new Overlay.Mush(skinner.deform(moment.pose)));
                    pictures.accept(
                            index++,
                            viewport.picture(
                                    moment.pose,
                                    player.deform(moment.pose),
                                    camera.orbit(take.turn(), 0),
                                    reel.size(),
                                    stage));
                }
            }
        }
    }

    private Function<Reel.Take, Moment> script(Subject subject) {
        boolean playing = reel.frames > 1;
        Optional<Clip> clip = posing.clip(subject, input.path, playing, input::note);
        Recipe recipe = subject.recipe();
        Morph morph = recipe == null ? Morph.NONE : recipe.looks().morph();
        float loop = clip.map(Clip::duration).orElse(0f);
        float span = reel.seconds != null
                ? reel.seconds
                : Math.max(
                        loop,
                        morph.keys().isEmpty() ? 0 : morph.keys().getLast().time());
        float start = Math.clamp(posing.time(), 0, LATEST);
        float speed = staging.speed(subject.figure(), clip);
        Stage stage = staging.stageWithSlide(files).withOverlay(staging.overlay(subject, subjects, input));
        return take -> {
            float time = start + take.progress() * span;
            return new Moment(
                    posing.pose(subject, input.path, clip, playing && loop > 0 ? time % loop : time),
                    stage.withMorph(morph.at(time)).at(time, speed * time));
        };
    }

    /**
     * One camera for all the takes of a view, before it turns: far enough back for each of them. The floor goes under
     * the lowest, so that it stays still while the figure leaps.
     */
    private Camera frame(List<Reel.Take> takes, Function<Reel.Take, Moment> script, Player player, Viewport viewport) {
        View view = takes.getFirst().view();
        Pose lowest = script.apply(takes.getFirst()).pose;
        Camera camera = viewport.frame(lowest, player.deform(lowest), view, reel.size())
                .orbit(0, (float) Math.toRadians(reel.tilt));
        float floor = Float.POSITIVE_INFINITY;
        for (Reel.Take take : takes) {
            Pose pose = script.apply(take).pose;
            float[] positions = player.deform(pose).read().pointPositions();
            if (view.isWhole()) {
                float distance = camera.orbit(take.turn(), 0)
                        .showing(positions, FULLEST, reel.size())
                        .distance();
                camera = new Camera(camera.target(), camera.yaw(), camera.pitch(), distance);
            }
            float bottom = Bounds.of(positions).min().y();
            lowest = bottom < floor ? pose : lowest;
            floor = Math.min(floor, bottom);
        }
        viewport.frame(lowest, player.deform(lowest), view, reel.size());
        return camera.zoom(reel.zoom);
    }
}
