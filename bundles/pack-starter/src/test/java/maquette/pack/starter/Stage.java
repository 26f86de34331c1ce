package maquette.pack.starter;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Map;
import java.util.function.LongFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import maquette.api.character.Evaluation;
import maquette.api.character.Recipe;
import maquette.api.generator.Generator;
import maquette.generator.CharacterGenerator;
import maquette.mesh.Figure;
import maquette.testing.Checkout;

/** The generator on the pack that the build has just sculpted. */
final class Stage {
    static final Path PACK = Checkout.path("bundles/pack-starter/target/pack");
    static final Workbench BENCH = Workbench.on(new FolderCatalogue(PACK));
    static final Generator GENERATOR = new CharacterGenerator(BENCH.files(), BENCH.characters(), BENCH.catalogue());

    private Stage() {}

    /** @param settings as in {@code arms=4 legs=4} */
    static LongFunction<Recipe> dressed(String settings) {
        return GENERATOR.characters(parsed(settings), false);
    }

    static LongFunction<Recipe> bare(String settings) {
        return GENERATOR.characters(parsed(settings), true);
    }

    static Figure figure(Recipe recipe) {
        Evaluation evaluation = BENCH.characters().evaluator().evaluate(recipe);
        assertThat(evaluation.problems()).isEmpty();
        return evaluation.figure();
    }

    private static Map<String, String> parsed(String settings) {
        return Stream.of(settings.split(" "))
                .filter(setting -> !setting.isEmpty())
                .map(setting -> setting.split("=", 2))
                .collect(Collectors.toMap(pair -> pair[0], pair -> pair[1]));
    }
}
