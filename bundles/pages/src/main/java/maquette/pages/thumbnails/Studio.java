package maquette.pages.thumbnails;

import imgui.ImGui;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Supplier;
import maquette.api.editor.Editor;
import maquette.api.editor.Panel;
import maquette.api.editor.Session;
import maquette.api.editor.Thumbnails;
import maquette.api.files.Home;
import maquette.api.render.Renderer;
import maquette.api.render.Size;
import maquette.mesh.Bitmap;
import maquette.mesh.Figure;
import maquette.mesh.Place;
import maquette.pages.kit.Providers;
import maquette.widgets.Gallery;
import maquette.widgets.Pictures;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Deactivate;
import org.osgi.service.component.annotations.Reference;

/**
 * Draws thumbnails on one thread, and only those that showed in the last frame. It is an overlay in order to learn of the
 * end of each frame.
 */
@Component(service = {Thumbnails.class, Panel.class})
public final class Studio implements Thumbnails, Panel {
    /** The preference that turns thumbnails off. */
    public static final String WANTED = "thumbnails";

    private static final Size SIZE = new Size(160, 160);
    private static final int MOST_PICTURES = 400;

    /** The viewport shares the GPU's thread, so nothing is drawn until the user has rested for this long. */
    private static final Duration REST = Duration.ofMillis(400);

    private final Renderer renderer;
    private final Album album;
    private final ExecutorService worker = Executors.newSingleThreadExecutor(
            Thread.ofPlatform().name("maquette-thumbnails").daemon().factory());
    private final AtomicBoolean working = new AtomicBoolean();

    /** A picture that could not be made is empty, and is not tried again. */
    private final Map<Sitter, Optional<Bitmap>> ready =
            Collections.synchronizedMap(new LinkedHashMap<>(16, 0.75f, true));

    private final List<Sitter> asked = new ArrayList<>();
    private volatile List<Sitter> wanted = List.of();
    private volatile long stirred = System.nanoTime();

    @Activate
    public Studio(@Reference Renderer renderer, @Reference Providers providers) {
        this.renderer = renderer;
        album = new Album(Home.folder().resolve("thumbnails"), providers);
    }

    @Deactivate
    void close() {
        wanted = List.of();
        worker.shutdownNow();
    }

    @Override
    public String title() {
        return "Thumbnails";
    }

    @Override
    public Place place() {
        return Place.OVERLAY;
    }

    @Override
    public int texture(Sitter sitter) {
        if (!ready.containsKey(sitter)) {
            asked.add(sitter);
        }
        return ready.getOrDefault(sitter, Optional.empty())
                .map(Pictures::thumbnail)
                .orElse(Gallery.PENDING);
    }

    @Override
    public void draw(Session session) {
        Editor editor = session.editor();
        if (ImGui.isAnyMouseDown()
                || ImGui.getIO().getMouseWheel() != 0
                || session.status().rebinding()) {
            stirred = System.nanoTime();
        }
        wanted = editor.preferences().flag(WANTED, true) ? List.copyOf(asked) : List.of();
        asked.clear();
        if (ready.size() > MOST_PICTURES) {
            synchronized (ready) {
                ready.remove(ready.keySet().iterator().next());
            }
        }
        if (!wanted.isEmpty() && !session.scene().isFraming() && working.compareAndSet(false, true)) {
            worker.execute(() -> work(editor));
        }
    }

    /** Loads all that the album has, or else draws one. The frame that shows the result asks for the rest. */
    private void work(Editor editor) {
        try {
            List<Sitter> missing =
                    wanted.stream().filter(sitter -> !ready.containsKey(sitter)).toList();
            missing.forEach(sitter -> attempt(sitter, () -> album.find(sitter.identity())));
            if (!missing.isEmpty() && missing.stream().noneMatch(ready::containsKey)) {
                attempt(missing.getFirst(), () -> render(missing.getFirst()));
            }
        } finally {
            working.set(false);
            editor.redraw();
        }
    }

    private void attempt(Sitter sitter, Supplier<Optional<Bitmap>> source) {
        try {
            source.get().ifPresent(picture -> ready.put(sitter, Optional.of(picture)));
        } catch (RuntimeException _) {
            // The tile keeps its icon. Choosing it shows the user what is wrong.
            ready.put(sitter, Optional.empty());
        }
    }

    private Optional<Bitmap> render(Sitter sitter) {
        if (!awaitRest(sitter)) {
            return Optional.empty();
        }
        Figure figure = sitter.figure();
        if (!awaitRest(sitter)) {
            return Optional.empty();
        }
        Bitmap picture = renderer.thumbnail(figure, sitter.view(), sitter.turn(), SIZE, _ -> {});
        album.keep(sitter.identity(), picture);
        return Optional.of(picture);
    }

    /** Says whether the picture is still wanted. */
    private boolean awaitRest(Sitter sitter) {
        while (wanted.contains(sitter) && System.nanoTime() - stirred < REST.toNanos()) {
            LockSupport.parkNanos(REST.toNanos() / 4);
        }
        return wanted.contains(sitter);
    }
}
