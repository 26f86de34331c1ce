package maquette.distribution;

import static maquette.distribution.Desktop.await;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Set;
import javax.imageio.ImageIO;
import maquette.testing.Checkout;
import maquette.testing.Program;
import maquette.testing.Shared;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Drives the real window, and holds what it shows against pictures from the reference back end. */
class EditorTest {
    /** A draft differs from a fine picture by less than this, and another moment or view by far more. */
    private static final double ALIKE = 9;

    @TempDir
    private Path folder;

    @Test
    void everyBackEndTakesOverWhileTheClipPlays() throws IOException {
        Path figure = Shared.path("data/gltf/CesiumMan/glTF-Binary/CesiumMan.glb");
        Likeness front = render(figure, "front");
        Likeness side = render(figure, "side");
        assertThat(front.distance(side)).isGreaterThan(2 * ALIKE);

        Path log = folder.resolve("editor.log");
        try (var desktop = new Desktop(folder)) {
            Process editor = desktop.hosting(Checkout.maquette("edit", figure)).start(log);
            try {
                await("the figure opens", () -> desktop.title().startsWith("CesiumMan.glb") || !editor.isAlive());
                assertThat(editor.isAlive()).as(Files.readString(log)).isTrue();
                desktop.act("mousemove 100 300");
                awaitMotion(desktop);

                Set<String> titles = new HashSet<>();
                for (int swap = 0; swap < 3; swap++) {
                    titles.add(swapBackEnd(desktop));
                    awaitMotion(desktop);
                    desktop.act("key 0 key 2");
                    awaitPicture(desktop, "the first frame from the side", side);
                    desktop.act("key space");
                    await("the clip plays on", () -> viewport(desktop).distance(side) > 2 * ALIKE);
                }
                assertThat(String.join("", titles)).contains("(cpu)", "(gpu)", "(reference)");

                desktop.act("key 0 key 1");
                awaitPicture(desktop, "the first frame from the front", front);
                desktop.act("mousemove 300 300 mousedown 1 mousemove 95 300 mouseup 1");
                awaitPicture(desktop, "a drag orbits to the side", side);

                desktop.act("key ctrl+q");
                await("the editor quits", () -> !editor.isAlive());
                assertThat(log).isEmptyFile();
                assertThat(editor.exitValue()).isZero();
            } finally {
                editor.destroyForcibly();
            }
        }
    }

    @Test
    void aDraggedLayerIsUndoneInOneStepAndSavedBeforeQuitting() throws IOException {
        Path character = folder.resolve("hero.maq");
        Checkout.maquette("convert", Shared.benchmarkFigure(0), "--layer", "head-fat-incr=0", "-o", character)
                .succeed();

        Path log = folder.resolve("editor.log");
        try (var desktop = new Desktop(folder)) {
            Process editor =
                    desktop.hosting(Checkout.maquette("edit", character)).start(log);
            try {
                await("the character opens", () -> desktop.title().startsWith("hero.maq ("));
                desktop.act("mousemove 100 300 key 0 mousemove 800 238 mousedown 1 mousemove 1023 238 mouseup 1");
                await("the drag changes it", () -> desktop.title().startsWith("hero.maq*"));
                desktop.act("key ctrl+z");
                await("the drag is undone", () -> desktop.title().startsWith("hero.maq ("));
                desktop.act("key ctrl+shift+z");
                await("the drag is redone", () -> desktop.title().startsWith("hero.maq*"));

                desktop.act("key ctrl+q");
                await("the editor asks, saves and quits", () -> {
                    desktop.act("key Return");
                    return !editor.isAlive();
                });
                assertThat(log).isEmptyFile();
            } finally {
                editor.destroyForcibly();
            }
        }
        assertThat(Checkout.maquette("info", character).succeed().out()).contains("head-fat-incr=1.0");
    }

    @Test
    void withNoDisplayItSaysSo() {
        Program.Outcome outcome =
                Checkout.maquette("edit").without("DISPLAY", "WAYLAND_DISPLAY").run();
        assertThat(outcome.exitCode()).isEqualTo(1);
        assertThat(outcome.err().lines().filter(line -> !line.contains("building")))
                .singleElement()
                .asString()
                .contains("no display");
    }

    private Likeness render(Path figure, String view) throws IOException {
        Path picture = folder.resolve(view + ".png");
        Checkout.maquette(
                        "render",
                        figure,
                        "--time",
                        0,
                        "--backend",
                        "reference",
                        "--view",
                        view,
                        "--size",
                        "480x480",
                        "-o",
                        picture)
                .succeed();
        return Likeness.of(ImageIO.read(picture.toFile()));
    }

    /** Gives the window's title, which names the back end that has taken over. */
    private static String swapBackEnd(Desktop desktop) {
        String before = desktop.title();
        desktop.act("key b");
        await("the back end changes from " + before, () -> !desktop.title().equals(before));
        return desktop.title();
    }

    private static void awaitMotion(Desktop desktop) {
        for (int move = 0; move < 2; move++) {
            Likeness before = viewport(desktop);
            await("the figure moves", () -> viewport(desktop).distance(before) > ALIKE);
        }
    }

    private static void awaitPicture(Desktop desktop, String what, Likeness expected) {
        await("the window shows " + what, () -> viewport(desktop).distance(expected) < ALIKE);
    }

    /** The middle of the viewport, clear of its buttons and its hint. */
    private static Likeness viewport(Desktop desktop) {
        return Likeness.of(desktop.screenshot().getSubimage(20, 70, 630, 485));
    }
}
