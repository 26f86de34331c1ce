package maquette.editor.viewport;

import imgui.ImGui;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import maquette.api.editor.Box;
import maquette.api.editor.Editor;
import maquette.api.editor.Gizmo;
import maquette.api.editor.Scene;
import maquette.api.editor.Session;
import maquette.api.editor.Sight;
import maquette.api.gpu.Gpu;
import maquette.api.render.Camera;
import maquette.api.render.Overlay;
import maquette.api.render.Size;
import maquette.api.render.Stage;
import maquette.api.render.View;
import maquette.api.render.Viewport;
import maquette.editor.document.OpenFigure;
import maquette.editor.work.Jobs;
import maquette.mesh.Bitmap;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/** The picture of the open figure. It shows the last one that is finished, and orders another when something has moved. */
public final class ViewportPane implements Scene, AutoCloseable {
    /** How long a software renderer's draft must stand still before it is worth a fine picture. */
    private static final long SETTLING_NANOS = TimeUnit.MILLISECONDS.toNanos(500);

    private final OpenFigure figure;
    private final Editor editor;
    private final Jobs jobs;
    private final Easel easel;
    private final ShaderFaults shaderFaults;
    private final boolean software;
    private final Timing deformTime = new Timing();
    private final Timing frameTime = new Timing();
    private final List<Errand<?>> errands = new ArrayList<>();
    private Box box = new Box(0, 0, 1, 1);
    private Stage stage = Stage.STUDIO;
    private View view = View.FRONT;
    private Camera camera = new Camera(new Vector3f(), 0, 0, 1);
    private boolean framed;
    private @Nullable CompletableFuture<Easel.Picture> ordered;
    private Easel.@Nullable Picture shown;
    private boolean refining;
    private boolean outdated = true;
    private long shownAt;

    /** The turnover when the easel last had nothing to do. */
    private int idleAt;

    /** Work for the easel's thread, and what the main thread does with its result. */
    private record Errand<T>(CompletableFuture<T> result, Consumer<T> done) {
        void finish() {
            done.accept(outcome(result));
        }
    }

    public ViewportPane(Gpu gpu, Prints prints, OpenFigure figure, Editor editor, Jobs jobs) {
        this.figure = figure;
        this.editor = editor;
        this.jobs = jobs;
        easel = new Easel(prints);
        shaderFaults = new ShaderFaults(gpu, jobs.notices());
        software = gpu.device().software();
    }

    @Override
    public Box box() {
        return box;
    }

    @Override
    public Camera camera() {
        return camera;
    }

    @Override
    public void look(Camera camera) {
        if (shown != null) {
            this.camera = camera;
            framed = true;
        }
    }

    @Override
    public void show(View view) {
        this.view = view;
        framed = false;
    }

    @Override
    public View view() {
        return view;
    }

    @Override
    public Stage stage() {
        return stage;
    }

    @Override
    public void setStage(Stage stage) {
        this.stage = stage;
    }

    @Override
    public Optional<Sight> sight() {
        return Optional.ofNullable(shown).flatMap(Easel.Picture::sight);
    }

    @Override
    public void findSurface(float x, float y, Consumer<Vector3f> found) {
        float across = x - box.left();
        float down = y - box.top();
        Viewport viewport = figure.puppet().viewport();
        errands.add(new Errand<>(jobs.draw(() -> viewport.surfaceAt(across, down)), place -> place.ifPresent(found)));
    }

    @Override
    public void photograph(Consumer<Bitmap> taken) {
        Easel.Shot shot = wanted();
        errands.add(new Errand<>(jobs.draw(() -> easel.photograph(shot)), taken));
    }

    @Override
    public boolean isFraming() {
        return !framed;
    }

    public boolean hasPicture() {
        return shown != null;
    }

    /** Whether the picture on show is not yet of things as they are. */
    public boolean isBehind() {
        return (outdated && figure.canBeDrawn()) || !errands.isEmpty();
    }

    /** Whether a finer picture is yet to take the place of the one on show. */
    public boolean isDraft() {
        return software && (!refining || ordered != null);
    }

    /** Whether a frame would have something to collect or to order. */
    public boolean isDue(boolean playing) {
        return errands.stream().anyMatch(errand -> errand.result.isDone())
                || (ordered == null
                        ? figure.canBeDrawn() && (playing || outdated || isDueForRefining() || isStale())
                        : ordered.isDone());
    }

    public Session.Status status(boolean rebinding) {
        return new Session.Status(
                shown == null ? "" : shown.backend(), rebinding, deformTime.millis(), frameTime.millis());
    }

    /** Takes over what is finished, and throws what its thread threw, unless a provider left under it. */
    public void collect() {
        for (Errand<?> errand : List.copyOf(errands)) {
            if (errand.result.isDone()) {
                errands.remove(errand);
                if (!isSpoilt(errand.result)) {
                    errand.finish();
                }
            }
        }
        CompletableFuture<Easel.Picture> order = ordered;
        if (order != null && order.isDone()) {
            ordered = null;
            if (isSpoilt(order)) {
                refining = false;
            } else {
                hang(outcome(order));
            }
        }
        if (ordered == null && errands.isEmpty()) {
            idleAt = figure.turnover();
        }
    }

    public void place(Box box) {
        this.box = box;
    }

    /** Paints the last picture on the current window, and orders the next. */
    public void draw() {
        Easel.Shot wanted = wanted();
        outdated = shown == null || !wanted.equals(shown.shot());
        if (ordered == null && figure.canBeDrawn() && (outdated || isStale() || isDueForRefining())) {
            refining = !outdated;
            Viewport.Quality quality = refining ? Viewport.Quality.FINE : Viewport.Quality.LIVE;
            ordered = jobs.draw(() -> easel.paint(wanted, quality));
        }
        if (shown != null) {
            shaderFaults.follow();
            // One of another size keeps its proportions, as the camera would.
            float half = Math.round(box.height() * shown.shot().size().aspect()) / 2f;
            ImGui.getWindowDrawList()
                    .addImage(
                            shown.texture().getAsInt(),
                            box.centre() - half,
                            box.top(),
                            box.centre() + half,
                            box.bottom(),
                            0,
                            1,
                            1,
                            0);
        }
    }

    @Override
    public void close() {
        jobs.afterDrawing(easel::close);
    }

    private Easel.Shot wanted() {
        return new Easel.Shot(
                figure.frame(),
                camera,
                framed ? null : view,
                new Size(pixels(box.width()), pixels(box.height())),
                stage.withOverlay(
                        editor.declared(Overlay.class).stream().findFirst().orElse(stage.overlay())),
                !editor.declared(Gizmo.class).isEmpty());
    }

    private boolean isSpoilt(CompletableFuture<?> done) {
        return done.isCompletedExceptionally() && (idleAt != figure.turnover() || !figure.canBeDrawn());
    }

    private void hang(Easel.Picture picture) {
        if (!framed && picture.shot().framing() == view) {
            camera = picture.camera();
            framed = true;
        }
        if (shown != null && !shown.backend().equals(picture.backend())) {
            deformTime.reset();
        }
        if (!refining && shown != null) {
            deformTime.add(picture.deforming());
            frameTime.add(picture.taken());
        }
        figure.markSeen();
        shown = picture;
        shownAt = System.nanoTime();
    }

    /** Whether shaders have been edited since the last picture. */
    private boolean isStale() {
        return shown != null && figure.puppet().viewport().isStale();
    }

    private boolean isDueForRefining() {
        return software && !refining && System.nanoTime() - shownAt > SETTLING_NANOS && !ImGui.isAnyMouseDown();
    }

    private static <T> T outcome(CompletableFuture<T> done) {
        if (done.isCompletedExceptionally() && done.exceptionNow() instanceof RuntimeException failure) {
            throw failure;
        }
        return done.join();
    }

    private static int pixels(float length) {
        return Math.clamp(Math.round(length), 1, Size.LARGEST_SIDE);
    }
}
