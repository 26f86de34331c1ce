package maquette.pages.commands;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.LongFunction;
import maquette.api.Failure;
import maquette.api.NotRunning;
import maquette.api.character.Recipe;
import maquette.api.editor.Editor;
import maquette.api.editor.FileRequest;
import maquette.api.editor.Progress;
import maquette.api.generator.Generator;
import maquette.pages.kit.Dialogs;
import maquette.pages.kit.Fields;
import maquette.pages.kit.Providers;
import maquette.pages.kit.Words;
import maquette.widgets.Quantity;
import maquette.widgets.Row;
import maquette.widgets.Slider;

/** Characters from seeds, with any of the generator's settings: one to edit, or a crowd of files. */
public final class Casting {
    private static final int MOST_SEED = 1_000_000;
    private static final int MOST_COUNT = 10_000;

    private final Providers providers;
    private final Dialogs dialogs;
    private final Editor editor;
    private final Map<String, String> settings = new LinkedHashMap<>();
    private int seed = (int) Generator.FIRST_SEED;
    private int count = 10;
    private boolean bare;

    /** Exports one character, and gives the notes on it. */
    @FunctionalInterface
    public interface Writer {
        List<String> write(Recipe recipe, Path file, Progress progress);
    }

    public Casting(Providers providers, Dialogs dialogs, Editor editor) {
        this.providers = providers;
        this.dialogs = dialogs;
        this.editor = editor;
    }

    void single() {
        dialogs.show(new Dialogs.Form(
                "New from a seed",
                "The same seed and settings always give the same character.",
                this::drawSettings,
                "Create",
                () -> editor.create(() -> cast().apply(seed))));
    }

    public void crowd(String extension, Writer writer) {
        Runnable rows = () -> {
            Slider.draw(
                    Quantity.of(
                                    "Characters",
                                    "How many to make, of consecutive seeds.",
                                    Quantity.Unit.WHOLE,
                                    1,
                                    100,
                                    10)
                            .typed(1, MOST_COUNT),
                    count,
                    value -> count = Math.round(value));
            drawSettings();
        };
        dialogs.show(new Dialogs.Form(
                "Export a crowd",
                "Writes a file for each seed, with the Export page's options. A file that is there already is kept.",
                rows,
                "Choose a folder",
                () -> editor.choose(
                        FileRequest.folder("A folder for the crowd"),
                        folder -> editor.start(
                                "Exporting a crowd",
                                progress -> write(folder, extension, writer, progress),
                                made -> editor.tell("Wrote " + made + " characters to " + folder)))));
    }

    private int write(Path folder, String extension, Writer writer, Progress progress) {
        LongFunction<Recipe> cast = cast();
        int made = 0;
        for (int index = 0; index < count; index++) {
            int done = index;
            Path file = folder.resolve((seed + index) + "." + extension);
            if (!Files.exists(file)) {
                writer.write(
                        cast.apply((long) seed + index), file, fraction -> progress.report((done + fraction) / count));
                made++;
            }
        }
        return made;
    }

    private LongFunction<Recipe> cast() {
        try {
            return generator().characters(settings, bare);
        } catch (IllegalArgumentException e) {
            throw new Failure(String.valueOf(e.getMessage()), e);
        }
    }

    private void drawSettings() {
        Generator generator = generator();
        Map<String, String> offered = generator.settings(settings.getOrDefault(Generator.SPECIES, ""));
        Slider.draw(
                Quantity.of("Seed", "The number that everything is drawn from.", Quantity.Unit.WHOLE, 0, 1000, 1)
                        .typed(0, MOST_SEED),
                seed,
                value -> seed = Math.round(value));
        Row.of("Bare", "The skin alone, with no clothes, hair, eyes or teeth.").flag(bare, on -> bare = on);
        for (String name : List.copyOf(settings.keySet())) {
            var row = new Row(Words.caption(name), offered.getOrDefault(name, ""), () -> settings.remove(name));
            String value = settings.getOrDefault(name, "");
            if (generator.choices(name).isEmpty()) {
                row.text(value, "", text -> settings.put(name, text));
            } else {
                row.choice(
                        Words.caption(value),
                        () -> Words.items(generator.choices(name)),
                        picked -> settings.put(name, picked));
            }
        }
        Fields.adder(
                "Fix a setting",
                "Sets one thing, in place of what the seed draws.",
                () -> Words.items(offered.keySet()),
                name -> settings.putIfAbsent(
                        name, generator.choices(name).stream().findFirst().orElse("1")));
    }

    private Generator generator() {
        return providers.generator().orElseThrow(() -> new NotRunning("generator"));
    }
}
