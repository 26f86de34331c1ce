package maquette.distribution;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import maquette.testing.Checkout;
import maquette.testing.Program;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The table of {@code distribution/benchmark --editor}. By its name it is no part of the test suite. */
class EditorBenchmark {
    private static final int STARTS = 5;
    private static final Duration CALMING = Duration.ofSeconds(8);
    private static final Duration RESTING = Duration.ofSeconds(10);

    private final List<String> table = new ArrayList<>(List.of("| Work | Figure |", "| --- | ---: |"));
    private final List<Hold> holds = new ArrayList<>();

    @TempDir
    private Path folder;

    /**
     * From the first input of an edit until its picture shows.
     *
     * @param millis the longest that the main thread did not look at its events
     * @param showing the longest from the start of a frame until it was on the screen
     */
    private record Hold(String edit, double millis, double showing) {}

    @Test
    void measure() throws IOException, InterruptedException {
        try (var desktop = new Desktop(folder, 1280, 720)) {
            timeStarts(desktop);
            Driver.prefer(folder, "thumbnails=true");
            try (var editor = new Driver(desktop, folder)) {
                editor.press("0");
                edit(editor);
                holds.sort(Comparator.comparingDouble(Hold::millis));
                String all = "Longest hold of the UI thread in " + holds.size() + " kinds of edit";
                row(all + " (" + holds.getLast().edit + ")", holds.getLast().millis, "ms");
                row("The same in the median kind", holds.get(holds.size() / 2).millis, "ms");
                holds.sort(Comparator.comparingDouble(Hold::showing));
                row("Slowest frame to reach the screen (" + holds.getLast().edit + ")", holds.getLast().showing, "ms");
                row("The same in the median kind", holds.get(holds.size() / 2).showing, "ms");
                row("CPU while nothing moves, of one core", 100 * load(editor.process()), "%");
            }
        }
        Files.write(Path.of(System.getProperty("maquette.result")), table);
    }

    private void timeStarts(Desktop desktop) throws IOException {
        List<Long> millis = new ArrayList<>();
        for (int start = 0; start < STARTS; start++) {
            millis.add(timeStart(desktop));
        }
        millis.sort(null);
        row("From the launcher to the character on screen, median of " + STARTS, millis.get(STARTS / 2) / 1000.0, "s");
        row("The slowest of them", millis.getLast() / 1000.0, "s");
    }

    /** With no {@link Driver}, whose questions would make the window draw frames that no user asks for. */
    private long timeStart(Desktop desktop) throws IOException {
        Path probe = Files.createTempDirectory(folder, "probe");
        Program maquette = desktop.hosting(Checkout.maquette())
                .with("MAQUETTE_HOME", probe.resolve("home").toString())
                .with("MAQUETTE_PROBE", probe.toString());
        long launched = System.currentTimeMillis();
        Process editor = maquette.start(probe.resolve("editor.log"));
        try {
            Desktop.await("the character shows", () -> Files.exists(probe.resolve("shown")));
            return System.currentTimeMillis() - launched;
        } finally {
            editor.destroyForcibly().onExit().join();
        }
    }

    private void edit(Driver editor) {
        time(editor, "a slider", () -> editor.drag("Body/Gender", 0.4f, 0.1f));
        time(editor, "height", () -> editor.drag("Body/Height", 0.5f, 0.3f));
        click(editor, "a body type", "Body/Body type/Heavy");
        click(editor, "a species", "Body/Species/Feline");
        click(editor, "a borrowed belly", "Body/Tabs/Borrow", "Body/From/Slim");
        time(editor, "undo", () -> editor.press("ctrl+z"));
        click(editor, "hair", "Pages/Face", "Face/Hair/Bob");
        click(editor, "a colour scheme", "Pages/Colour", "Colour/Schemes/Tiger");
        click(editor, "a garment", "Pages/Clothes", "Clothes/Top/Hoodie");
        editor.command("sculpt a shape");
        time(editor, "a sculpting stroke", () -> editor.drag("", editor.middle("Viewport"), 30, -60));
        editor.press("Escape").click("Pages/Pose");
        time(editor, "a dragged hand", () -> editor.drag("", editor.middle("Handles/hand.L"), 30, -130));
        click(editor, "a mirrored pose", "Pose/Mirror");
        time(editor, "Randomise", () -> editor.press("ctrl+r"));
        click(editor, "fur", "Pages/Clothes", "Clothes/Tabs/Fluff", "Clothes/Add fur");
        time(editor, "saving", () -> editor.press("ctrl+s").choose(folder.resolve("hero.maq")));
        time(editor, "an export", () -> editor.press("ctrl+e").choose(folder.resolve("hero.glb")));
        editor.press("Escape");
    }

    /** The last control makes the edit, and the others lead to it. */
    private void click(Driver editor, String edit, String... controls) {
        List.of(controls).subList(0, controls.length - 1).forEach(editor::click);
        time(editor, edit, () -> editor.click(controls[controls.length - 1]));
    }

    private void time(Driver editor, String edit, Runnable deed) {
        editor.take("longestHold");
        editor.take("longestFrame");
        deed.run();
        holds.add(new Hold(edit, editor.take("longestHold"), editor.take("longestFrame")));
    }

    private static double load(ProcessHandle process) throws InterruptedException {
        Thread.sleep(CALMING);
        Duration before = process.info().totalCpuDuration().orElseThrow();
        Thread.sleep(RESTING);
        return (double) process.info()
                        .totalCpuDuration()
                        .orElseThrow()
                        .minus(before)
                        .toNanos()
                / RESTING.toNanos();
    }

    private void row(String work, double amount, String unit) {
        table.add(String.format(Locale.ROOT, "| %s | %.1f %s |", work, amount, unit));
    }
}
