package maquette.distribution;

import static maquette.distribution.Desktop.await;
import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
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

        // With no EGL driver, the viewport shares its textures with the window, as it does on a graphics card.
        Program program = Checkout.maquette("edit", figure).with("__EGL_VENDOR_LIBRARY_FILENAMES", "none");
        try (var desktop = new Desktop(folder, 1024, 640);
                var editor = new Driver(desktop, folder, program)) {
            editor.press("ctrl+1", "ctrl+2");
            editor.until(
                    "the fastest has taken over", () -> editor.fact("backend").equals("cpu"));
            Set<String> backends = new HashSet<>();
            for (int swap = 0; swap < 3; swap++) {
                String last = editor.fact("backend");
                editor.press("b");
                await(
                        "the next takes over",
                        () -> !editor.press("Pause").fact("backend").equals(last));
                backends.add(editor.fact("backend"));
                Likeness before = viewport(editor);
                await("the figure moves", () -> viewport(editor).distance(before) > ALIKE);
                awaitPicture(editor.press("0", "2"), "the first frame from the side", side);
                editor.press("space");
            }
            assertThat(backends).contains("cpu", "gpu", "reference");

            awaitPicture(editor.press("0", "1"), "the first frame from the front", front);
            editor.act("mousemove 400 300 mousedown 1 mousemove 199 300 mouseup 1");
            awaitPicture(editor, "a drag orbits to the side", side);
            editor.quit("ctrl+q");
        }
    }

    @Test
    void aSavedShaderShowsUnaskedAndABrokenOneLeavesTheLastGood() throws IOException {
        Path shaders = folder.resolve("shaders");
        Program.of("cp", "-R", Checkout.path("shaders"), shaders).succeed();
        Path backdrop = shaders.resolve("render/backdrop.frag");
        String usual = Files.readString(backdrop);
        Path figure = Files.writeString(folder.resolve("a.obj"), "v 0 0 0\nv 0.5 0 0\nv 0 1 0\nf 1 2 3\n");
        Program program = Checkout.maquette("edit", figure).with("MAQUETTE_JAVA_OPTS", "-Dmaquette.shaders=" + shaders);

        try (var desktop = new Desktop(folder, 1024, 640);
                var editor = new Driver(desktop, folder, program)) {
            int[] first = Pixels.of(editor.press("ctrl+1", "ctrl+2").finePicture());
            Likeness before = viewport(editor);
            Files.writeString(backdrop, usual.replace("dithered(colour)", "1.0, 1.0, 1.0"));
            await("the backdrop turns white", () -> viewport(editor).distance(before) > 4 * ALIKE);
            Files.writeString(backdrop, usual + "broken");
            editor.until("the fault is told", () -> editor.fact("notices").contains("backdrop.frag"));
            assertThat(viewport(editor).distance(before)).isGreaterThan(4 * ALIKE);
            Files.writeString(backdrop, usual);
            await("the picture comes back", () -> Arrays.equals(Pixels.of(editor.picture("Viewport")), first));
            assertThat(editor.settle().fact("notices")).isEmpty();
        }
    }

    @Test
    void aDraggedLayerIsUndoneInOneStepSurvivesAKillAndIsSavedBeforeQuitting() throws IOException {
        Path character = folder.resolve("hero.maq");
        Checkout.maquette("convert", Shared.benchmarkFigure(0), "--layer", "head-fat-incr=0", "-o", character)
                .succeed();

        try (var desktop = new Desktop(folder, 900, 560)) {
            BufferedImage thin;
            BufferedImage fat;
            try (var editor = new Driver(desktop, folder, "edit", character)) {
                editor.press("0", "ctrl+o")
                        .press("Escape")
                        .click("Pages/Layers")
                        .drag("Layers/Head fat incr", 0.2f, 1.2f);
                assertThat(editor.lines("history")).containsExactly("Start", "Head fat incr");
                assertThat(editor.press("ctrl+z").fact("title")).isEqualTo("hero.maq");
                thin = editor.press("4").picture("Viewport");
                assertThat(editor.command("redo").fact("title")).isEqualTo("hero.maq*");
                fat = editor.press("4").picture("Viewport");
                editor.awaitRecoveryCopy();
            }
            try (var editor = new Driver(desktop, folder, "edit", character)) {
                assertThat(editor.untilShown("Question/Recover")
                                .click("Question/Recover")
                                .fact("title"))
                        .isEqualTo("hero.maq*");
                assertThat(editor.document()).containsPattern("\"strength\"\\s*:\\s*1\\b");
                BufferedImage recovered = editor.press("0", "4").picture("Viewport");
                assertThat(Pixels.changed(recovered, fat)).isLessThan(Pixels.changed(recovered, thin) / 2);
                editor.click("Layers/Head fat incr/Value").enter("25,0");
                editor.press("ctrl+q").quit("Return");
            }
        }
        assertThat(folder.resolve("home/recovery")).isEmptyDirectory();
        assertThat(Checkout.maquette("info", character).succeed().out()).contains("head-fat-incr=0.25");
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

    private static void awaitPicture(Driver editor, String what, Likeness expected) {
        await("the window shows " + what, () -> viewport(editor).distance(expected) < ALIKE);
    }

    /** The middle, where the figure stands. */
    private static Likeness viewport(Driver editor) {
        BufferedImage whole = editor.picture("Viewport");
        return Likeness.of(whole.getSubimage(300, 0, whole.getWidth() - 600, whole.getHeight()));
    }
}
