package maquette.distribution;

import static maquette.distribution.Desktop.await;
import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Point;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.io.File;
import java.io.IOException;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import java.util.zip.ZipFile;
import maquette.testing.Checkout;
import maquette.testing.Program;

/**
 * Works a real editor with real input, finding controls by their names. Each action returns once the editor has taken
 * it in and finished its jobs. Closing it kills the editor.
 */
final class Driver implements AutoCloseable {
    /** Between reports from a busy editor, each of which costs it some frames. */
    private static final Duration BREATHER = Duration.ofMillis(60);

    private static final String ASK = "key --delay 1 Pause";
    private static final String PREFERENCES = "editor.properties";
    private static final String USUAL = """
            dialogs.native=false
            thumbnails=false
            tutorial.offered=true
            window.width=9999
            window.height=9999
            """;

    private final Desktop desktop;
    private final Path home;
    private final Path probe;
    private final Path log;
    private final Process process;
    private final Map<String, Double> longest = new HashMap<>();
    private String reported = "";
    private Properties report = new Properties();

    /** Starts the product with the user's folder in {@code folder/home}, and waits for its figure. */
    Driver(Desktop desktop, Path folder, Object... arguments) throws IOException {
        this(desktop, folder, Checkout.maquette(arguments));
    }

    Driver(Desktop desktop, Path folder, Program editor) throws IOException {
        this.desktop = desktop;
        home = Files.createDirectories(folder.resolve("home"));
        probe = Files.createTempDirectory(folder, "probe");
        log = probe.resolve("editor.log");
        if (!Files.exists(home.resolve(PREFERENCES))) {
            prefer(folder);
        }
        process = desktop.hosting(editor)
                .with("MAQUETTE_HOME", home.toString())
                .with("MAQUETTE_PROBE", probe.toString())
                .start(log);
        awaitReport();
        act("mousemove 2 2");
    }

    /** Writes the preferences of an editor that is yet to start, with these lines over the usual ones. */
    static void prefer(Path folder, String... lines) throws IOException {
        Path home = Files.createDirectories(folder.resolve("home"));
        Files.writeString(home.resolve(PREFERENCES), USUAL + String.join("\n", lines));
    }

    /** Runs commands of xdotool. */
    Driver act(String commands) {
        desktop.act(commands);
        return settle();
    }

    /** The same, with no wait for the jobs that they start. */
    Driver hurry(String commands) {
        desktop.act((commands + "\n" + ASK).strip());
        awaitReport();
        return this;
    }

    /** Presses keys as xdotool names them, such as {@code ctrl+z}. */
    Driver press(String... keys) {
        return act("key " + String.join(" ", keys));
    }

    /** Types a line, and Enter. */
    Driver enter(String text) {
        desktop.type(text);
        return press("Return");
    }

    Driver click(String control) {
        return act(moveTo(box(control), 0.5f) + " mousedown 1 mouseup 1");
    }

    /** Answers the editor's own file dialog. */
    Driver choose(Path file) {
        return click("Files/Path").press("ctrl+a").enter(file.toString());
    }

    /** Drags by some pixels, with a key held unless it is empty. */
    Driver drag(String key, Point from, int right, int down) {
        String drag = "mousemove %d %d mousedown 1 mousemove %d %d mouseup 1"
                .formatted(from.x, from.y, from.x + right, from.y + down);
        return act(key.isEmpty() ? drag : "keydown " + key + " " + drag + " keyup " + key);
    }

    /** Drags between two fractions of a control's width. */
    Driver drag(String control, float from, float to) {
        Rectangle box = box(control);
        return act(moveTo(box, from) + " mousedown 1 " + moveTo(box, to) + " mouseup 1");
    }

    /** Runs the palette's best match. */
    Driver command(String words) {
        return press("ctrl+k").enter(words);
    }

    /** Presses the key that ends the editor, which must have complained of nothing. */
    void quit(String key) {
        desktop.act("key " + key);
        await("the editor quits", () -> !process.isAlive());
        assertThat(log).isEmptyFile();
        assertThat(process.exitValue()).isZero();
    }

    /** Asks for reports until something holds that may lag behind the input, as what follows the picture does. */
    Driver until(String what, BooleanSupplier condition) {
        await(what, () -> {
            boolean holds = condition.getAsBoolean();
            if (!holds) {
                LockSupport.parkNanos(BREATHER.toNanos());
                settle();
            }
            return holds;
        });
        return this;
    }

    Driver untilShown(String control) {
        return until(control + " shows", () -> controls().contains(control));
    }

    /** The names of the controls that can be seen. */
    List<String> controls() {
        return names("control.");
    }

    /** The names of those that are scrolled out of sight. */
    List<String> hidden() {
        return names("hidden.");
    }

    /** Where a control is, once it has been scrolled into view. */
    Rectangle box(String control) {
        if (report.containsKey("hidden." + control)) {
            reveal(control);
        }
        if (!report.containsKey("control." + control)) {
            throw new AssertionError(control + " is none of " + controls());
        }
        int[] edges = Stream.of(fact("control." + control).split(" "))
                .mapToInt(Integer::parseInt)
                .toArray();
        return new Rectangle(edges[0], edges[1], edges[2] - edges[0], edges[3] - edges[1]);
    }

    void reveal(String control) {
        unchecked(() -> Files.writeString(probe.resolve("reveal"), control));
        hurry("");
        unchecked(() -> Files.delete(probe.resolve("reveal")));
    }

    Point middle(String control) {
        Rectangle box = box(control);
        return new Point((int) box.getCenterX(), (int) box.getCenterY());
    }

    /** What the editor has printed, which is the trace of each fault of its own. */
    String complaints() {
        try {
            return Files.readString(log);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The most milliseconds of a {@code longestHold} or a {@code longestFrame} since the last call. */
    double take(String fact) {
        return longest.put(fact, 0.0);
    }

    ProcessHandle process() {
        return process.toHandle();
    }

    /** One of the things that the editor's {@code Probe} reports. */
    String fact(String name) {
        return report.getProperty(name, "");
    }

    List<String> lines(String fact) {
        return fact(fact).lines().toList();
    }

    /** The character as it stands, in a file that the next call replaces. */
    Path snapshot() {
        Path file = probe.resolve("document.maq");
        unchecked(() -> Files.deleteIfExists(file));
        settle();
        return file;
    }

    /** The JSON of the character as it stands. */
    String document() throws IOException {
        try (var archive = new ZipFile(snapshot().toFile())) {
            return new String(
                    archive.getInputStream(archive.getEntry("character.json")).readAllBytes(), StandardCharsets.UTF_8);
        }
    }

    BufferedImage picture(String control) {
        Rectangle box = box(control);
        return desktop.screenshot().getSubimage(box.x, box.y, box.width, box.height);
    }

    /** The viewport once its draft has given way. The two differ in their light, so only these can be held alike. */
    BufferedImage finePicture() {
        return until("the picture is fine", () -> fact("draft").equals("false"))
                .settle()
                .picture("Viewport");
    }

    void awaitRecoveryCopy() {
        await(
                "unsaved work has been kept",
                () -> Stream.ofNullable(home.resolve("recovery").toFile().listFiles())
                        .flatMap(Stream::of)
                        .anyMatch(run -> new File(run, "work.maq").exists()));
    }

    @Override
    public void close() {
        process.destroyForcibly().onExit().join();
    }

    Driver settle() {
        await("the editor has finished its jobs", () -> {
            if (fact("busy").equals("true")) {
                LockSupport.parkNanos(BREATHER.toNanos());
            }
            desktop.act(ASK);
            awaitReport();
            return fact("busy").equals("false");
        });
        return this;
    }

    private void awaitReport() {
        String last = reported;
        Path file = probe.resolve("report.properties");
        await("the editor reports", () -> {
            assertThat(process.isAlive()).as(this::complaints).isTrue();
            if (Files.exists(file)) {
                unchecked(() -> reported = Files.readString(file));
            }
            return !reported.equals(last);
        });
        report = new Properties();
        unchecked(() -> report.load(new StringReader(reported)));
        for (String fact : List.of("longestHold", "longestFrame")) {
            longest.merge(fact, Double.parseDouble(fact(fact)), Math::max);
        }
    }

    private List<String> names(String kind) {
        return report.stringPropertyNames().stream()
                .filter(key -> key.startsWith(kind))
                .map(key -> key.substring(kind.length()))
                .sorted()
                .toList();
    }

    private static String moveTo(Rectangle box, float across) {
        return "mousemove " + Math.round(box.x + across * box.width) + " " + (box.y + box.height / 2);
    }

    private interface FileWork {
        void run() throws IOException;
    }

    private static void unchecked(FileWork work) {
        try {
            work.run();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
