package maquette.editor;

import java.io.IOException;
import java.util.Optional;
import maquette.api.editor.Chord;
import maquette.editor.document.Document;
import maquette.editor.document.Services;
import maquette.editor.window.Events;
import maquette.editor.window.Gui;
import maquette.editor.window.Precedence;
import maquette.editor.window.Presenter;
import maquette.editor.window.Window;
import maquette.editor.work.Faults;
import maquette.widgets.Dwell;

/** Draws when there is input or something has changed, and otherwise sleeps. */
final class MainLoop {
    /** Dear ImGui needs this many frames to settle after a change. */
    private static final int SETTLING_FRAMES = 3;

    /** Seconds between looks at what sends no event, such as services that come and go. */
    private static final double IDLE_LOOK = 0.2;

    /** Seconds that a frame lasts at least, where the screen does not set the pace. */
    private static final double SHORTEST_FRAME = 1 / 144.0;

    /** Seconds that input may wait for the last frame to be shown. */
    private static final double LONGEST_DEAFNESS = 0.025;

    /** On software OpenGL, a clip that plays by itself gets at most this many frames a second, and half of the time. */
    private static final double GENTLE_RATE = 24;

    /** It also stands still after this many seconds with no sign of the user. */
    private static final double DOZE_AFTER = 60;

    /** The most seconds that a clip moves on by, as after a doze. */
    private static final double LONGEST_STEP = 1;

    private final Window window;
    private final Gui gui;
    private final RunningEditor editor;
    private final Events events;
    private final Presenter presenter;
    private final Precedence precedence = new Precedence();
    private final Optional<Probe> probe;
    private final boolean software;
    private int framesOwed = SETTLING_FRAMES;
    private long lastFrame = System.nanoTime();
    private long lastHeard = lastFrame;
    private long lastPainted = lastFrame;
    private double lastCost;
    private long lastStir = lastFrame;

    MainLoop(Window window, Gui gui, RunningEditor editor, Services services) {
        this.window = window;
        this.gui = gui;
        this.editor = editor;
        events = new Events(window, gui, editor::drop);
        presenter = new Presenter(window);
        probe = Probe.ifWanted(editor, services);
        software = services.gpu().device().software();
    }

    void run() throws IOException {
        while (!editor.documents().hasQuit()) {
            long woke = System.nanoTime();
            double rest = turn();
            probe.ifPresent(watching -> watching.afterTurn(secondsSince(woke)));
            window.awaitEvents(rest);
            if (window.takeQuit()) {
                editor.documents().quit();
            }
        }
    }

    /** Does one short piece of work, and gives the seconds for which there is no other unless an event comes. */
    private double turn() throws IOException {
        if (presenter.isBusy() && !isInputOverdue()) {
            return present();
        }
        if (events.arePending()) {
            Dwell.restart();
        }
        if (editor.attend() || events.arePending() || Dwell.takeDue()) {
            framesOwed = SETTLING_FRAMES;
            lastStir = System.nanoTime();
        }
        boolean due = !window.isMinimised() && (framesOwed > 0 || isPictureDue());
        double rest = due ? rest() : IDLE_LOOK;
        if (rest <= 0) {
            framesOwed = Math.max(framesOwed - 1, 0);
            frame();
        }
        return rest;
    }

    private boolean isInputOverdue() {
        return events.arePending() && secondsSince(lastHeard) > LONGEST_DEAFNESS;
    }

    private double present() {
        if (!presenter.present()) {
            return 0;
        }
        lastCost = secondsSince(lastPainted);
        probe.ifPresent(watching -> watching.afterShowing(lastCost));
        return SHORTEST_FRAME - lastCost;
    }

    /** Input that has queued up is worked off unseen, so that a slow screen never makes the user wait for it. */
    private void frame() throws IOException {
        float seconds = isDozing() ? 0 : (float) Math.min(secondsSince(lastFrame), LONGEST_STEP);
        lastFrame = System.nanoTime();
        gui.prepare();
        Optional<Chord> typed = events.step();
        editor.advance(seconds, typed.filter(_ -> gui.isListening()));
        try {
            gui.frame(editor::draw);
            if (!events.arePending() && !presenter.isBusy()) {
                lastPainted = lastFrame;
                presenter.paint(gui::paint);
                probe.ifPresent(Probe::afterPainting);
            }
        } catch (Faults.SpoiltFrame _) {
            gui.restart();
            framesOwed = SETTLING_FRAMES;
        }
        Optional<Document> document = editor.documents().current();
        window.setTitle(document.map(open -> open.character().title() + " - ").orElse("") + "Maquette");
        precedence.claim();
        lastHeard = System.nanoTime();
        probe.ifPresent(watching -> typed.ifPresent(watching::afterKey));
    }

    /** Seconds until a frame that is due may begin. */
    private double rest() {
        if (!software || framesOwed > 0 || !isPlaying()) {
            return 0;
        }
        double work = lastCost
                + editor.living().map(open -> open.status().frameMillis()).orElse(0f) / 1000;
        return Math.max(1 / GENTLE_RATE, 2 * work) - secondsSince(lastFrame);
    }

    private boolean isPlaying() {
        return !isDozing()
                && editor.living().filter(open -> open.settings().playing()).isPresent();
    }

    private boolean isDozing() {
        return software && secondsSince(lastStir) > DOZE_AFTER;
    }

    private boolean isPictureDue() {
        return editor.living().filter(open -> open.scene().isDue(isPlaying())).isPresent();
    }

    private static double secondsSince(long nanos) {
        return (System.nanoTime() - nanos) / 1e9;
    }
}
