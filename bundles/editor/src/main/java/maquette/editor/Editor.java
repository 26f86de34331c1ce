package maquette.editor;

import java.util.List;
import java.util.function.Supplier;
import maquette.api.editor.Panel;

/** The main loop. It draws when there is input or something has changed, and otherwise sleeps. */
final class Editor {
    /** Dear ImGui needs this many frames to settle after a change. */
    private static final int SETTLING_FRAMES = 3;

    /** Seconds between looks at what sends no event: background work, and services that come and go. */
    private static final double IDLE_LOOK = 0.1;

    /** Seconds that a frame lasts at least, where the screen does not set the pace. */
    private static final double SHORTEST_FRAME = 1 / 144.0;

    private final Window window;
    private final Gui gui;
    private final Events events;
    private final Workspace workspace;
    private final Supplier<List<Panel>> panels;
    private final Shell shell;
    private List<Object> shown = List.of();
    private boolean running = true;
    private int framesOwed;
    private long lastFrame = System.nanoTime();

    Editor(Window window, Gui gui, Events events, Workspace workspace, Supplier<List<Panel>> panels) {
        this.window = window;
        this.gui = gui;
        this.events = events;
        this.workspace = workspace;
        this.panels = panels;
        shell = new Shell(window, workspace);
    }

    void run() {
        while (running) {
            List<Object> current = List.of(panels.get(), workspace.notices().all(), workspace.isLeaving());
            if (events.arePending() || workspace.isChanging() || !current.equals(shown)) {
                shown = current;
                framesOwed = SETTLING_FRAMES;
            }
            if (framesOwed > 0 && !window.isMinimised()) {
                framesOwed--;
                frame();
                window.awaitEvents(SHORTEST_FRAME - secondsSince(lastFrame));
            } else {
                window.awaitEvents(IDLE_LOOK);
                lastFrame = System.nanoTime();
            }
            if (window.takeQuit()) {
                workspace.leave(() -> running = false, () -> {});
            }
        }
    }

    private void frame() {
        float seconds = (float) secondsSince(lastFrame);
        lastFrame = System.nanoTime();
        events.step();
        workspace.advance(seconds);
        gui.frame(() -> shell.draw(panels.get()));
        workspace
                .document()
                .filter(document -> document.pane().hasMoved())
                .ifPresent(document -> document.figure().frameTime().since(lastFrame));
        window.setTitle(workspace.document().map(Editor::title).orElse("Maquette"));
    }

    private static String title(Workspace.Document document) {
        return document.file().getFileName() + (document.character().isUnsaved() ? "*" : "") + " ("
                + document.figure().status().backend() + ") - Maquette";
    }

    private static double secondsSince(long nanos) {
        return (System.nanoTime() - nanos) / 1e9;
    }
}
