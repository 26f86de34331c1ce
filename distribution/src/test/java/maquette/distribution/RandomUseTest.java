package maquette.distribution;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import maquette.testing.Checkout;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Lets a {@link RandomUser} loose on the real window. The seed fixes their dice, but not how they race the editor's jobs. */
class RandomUseTest {
    private static final int ACTIONS = Integer.getInteger("maquette.actions", Checkout.count(250, 5000));
    private static final long SEED = Long.getLong("maquette.seed", 1);

    /** Slow edits wait for a lull, so the user takes a breath after this many actions. */
    private static final int SPURT = 100;

    @TempDir
    private Path folder;

    @Test
    void nothingThrowsAndUndoingEverythingGivesTheFirstCharacter() throws IOException {
        Path character = folder.resolve("hero.maq");
        Checkout.maquette("generate", "--texture-size", 64, "-o", character).succeed();
        Driver.prefer(folder, "zoom=0.5");
        try (var desktop = new Desktop(folder, 720, 480);
                var editor = new Driver(
                        desktop, folder, Checkout.maquette("edit", character).in(folder))) {
            String first = editor.press("0").document();
            // A mask to begin with brings the gizmos within reach of a short run.
            editor.click("Body/Tabs/Borrow").click("Body/From/Heavy").command("mask of heavy");
            useAtRandom(editor);

            editor.press("Escape", "Escape", "Escape", "Escape", "0");
            List<String> steps = editor.lines("history");
            assertThat(steps).hasSizeGreaterThan(ACTIONS / 50);
            String last = editor.document();
            assertThat(last).isNotEqualTo(first);
            assertThat(repeat(editor, "ctrl+z", steps.size() - 1).document()).isEqualTo(first);
            assertThat(editor.lines("history")).containsExactly("Start");
            assertThat(repeat(editor, "ctrl+y", steps.size() - 1).document()).isEqualTo(last);
            assertThat(editor.complaints()).isEmpty();
        }
    }

    private static void useAtRandom(Driver editor) {
        var user = new RandomUser(editor, SEED);
        List<String> done = new ArrayList<>();
        while (done.size() < ACTIONS) {
            RandomUser.Action action = user.next();
            done.add(action.words());
            editor.hurry(action.commands());
            // The demo's camera never rests, so its picture never catches up.
            if (done.size() % SPURT == 0 && !editor.lines("states").contains("Demo")) {
                editor.settle();
            }
            String story =
                    "action " + done.size() + ", after " + done.subList(Math.max(done.size() - 12, 0), done.size());
            assertThat(editor.complaints()).as("%s", story).isEmpty();
            assertThat(editor.controls()).as("%s", story).noneMatch(name -> name.endsWith("Try again"));
        }
    }

    private static Driver repeat(Driver editor, String key, int times) {
        return editor.act("key --delay 4 --repeat " + times + " " + key);
    }
}
