package maquette.editor;

import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import maquette.api.character.History;
import maquette.api.editor.Box;
import maquette.api.editor.Chord;
import maquette.editor.document.Document;
import maquette.editor.document.Services;
import maquette.editor.work.Notices;
import maquette.editor.work.StoredPreferences;
import maquette.widgets.Controls;
import org.joml.Vector3fc;

/**
 * Tells a test what the editor holds, in the folder that {@code MAQUETTE_PROBE} names. The Pause key asks for a report,
 * so each comes after all the input that was sent before it. The file {@code shown} appears with the first character.
 */
final class Probe {
    private static final Chord ASKING = Chord.of("Pause");
    private static final int FRAMES_TO_SETTLE = 2;

    private final Path folder;
    private final RunningEditor editor;
    private final Services services;
    private final Path wanted;
    private final Path document;
    private int reports;
    private int countdown = 1;
    private double longestHold;
    private double longestFrame;
    private boolean pictured;
    private boolean due;
    private boolean shown;

    private Probe(Path folder, RunningEditor editor, Services services) {
        this.folder = folder;
        this.editor = editor;
        this.services = services;
        wanted = folder.resolve("reveal");
        document = folder.resolve("document.maq");
    }

    static Optional<Probe> ifWanted(RunningEditor editor, Services services) {
        return Optional.ofNullable(System.getenv("MAQUETTE_PROBE"))
                .map(folder -> new Probe(Path.of(folder), editor, services));
    }

    /** The main thread has been deaf to events for some seconds. */
    void afterTurn(double seconds) {
        longestHold = Math.max(longestHold, seconds);
        if (due) {
            due = false;
            report();
        }
    }

    void afterKey(Chord typed) {
        if (typed.trigger().equals(ASKING.trigger())) {
            countdown = FRAMES_TO_SETTLE;
            if (Files.exists(wanted)) {
                Controls.reveal(new String(services.files().read(wanted), StandardCharsets.UTF_8));
                countdown += FRAMES_TO_SETTLE;
            }
        }
    }

    void afterPainting() {
        pictured = editor.documents()
                .current()
                .filter(open -> open.scene().hasPicture())
                .isPresent();
    }

    /** A frame has reached the screen, some seconds after it began. */
    void afterShowing(double seconds) {
        longestFrame = Math.max(longestFrame, seconds);
        if (!shown && pictured) {
            shown = true;
            services.files().write(folder.resolve("shown"), new byte[0]);
        }
        if (countdown > 0 && --countdown == 0) {
            due = true;
        } else if (countdown > 0) {
            editor.redraw();
        }
    }

    private void report() {
        Map<String, Object> facts = new HashMap<>();
        facts.put("report", reports++);
        facts.put("longestHold", 1000 * longestHold);
        facts.put("longestFrame", 1000 * longestFrame);
        facts.put("page", editor.page());
        facts.put("busy", editor.jobs().isBusy());
        facts.put("states", lines(editor.modes().names().stream()));
        facts.put("notices", lines(editor.jobs().notices().all().stream().map(Notices.Notice::text)));
        editor.documents().current().ifPresent(open -> describe(open, facts));
        Controls.all().forEach((name, placed) -> {
            Box box = placed.box();
            String place = "%.0f %.0f %.0f %.0f".formatted(box.left(), box.top(), box.right(), box.bottom());
            facts.put((placed.visible() ? "control." : "hidden.") + name, place);
        });
        var properties = new Properties();
        facts.forEach((key, value) -> properties.setProperty(key, value.toString()));
        services.files().write(folder.resolve("report.properties"), StoredPreferences.bytes(properties));
        longestHold = 0;
        longestFrame = 0;
    }

    private void describe(Document open, Map<String, Object> facts) {
        History history = open.character().history();
        facts.put("busy", editor.jobs().isBusy() || open.isBehind());
        facts.put("draft", open.scene().isDraft());
        facts.put("title", open.character().title());
        facts.put("history", lines(history.names().stream().limit(history.place() + 1)));
        facts.put("selection", open.selection().get().map(Object::toString).orElse(""));
        facts.put("backend", open.status().backend());
        facts.put("settings", open.settings());
        facts.put("camera", open.scene().camera());
        Vector3fc pivot = open.scene().camera().target();
        facts.put("pivot", pivot.x() + " " + pivot.y() + " " + pivot.z());
        facts.put("clip", open.shownClip());
        if (!Files.exists(document)) {
            services.characters().save(open.character().recipe(), document);
        }
    }

    private static String lines(Stream<String> lines) {
        return lines.collect(Collectors.joining("\n"));
    }
}
