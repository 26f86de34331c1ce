package maquette.character;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import maquette.api.character.History;
import maquette.api.character.Recipe;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class HistoryTest {
    private final History history = new History(Recipe.EMPTY);

    @Property(seed = "3")
    void anyEditsThenAsManyUndosGiveTheFirstRecipe(@ForAll long seed, @ForAll @IntRange(max = 200) int count) {
        var edits = new Edits(seed);
        List<Recipe> recipes = new ArrayList<>(List.of(edits.recipe(5)));
        var steps = new History(recipes.getFirst());
        for (int step = 0; step < count; step++) {
            recipes.add(edits.edit(recipes.getLast()));
            steps.edit(recipes.getLast());
        }

        for (int step = count - 1; step >= 0; step--) {
            steps.undo();
            assertThat(steps.current()).isEqualTo(recipes.get(step));
        }
        assertThat(steps.canUndo()).isFalse();
        for (int step = 1; step <= count; step++) {
            steps.redo();
            assertThat(steps.current()).isEqualTo(recipes.get(step));
        }
        assertThat(steps.canRedo()).isFalse();
    }

    @Test
    void aDragIsOneStep() {
        for (int drag = 1; drag <= 2; drag++) {
            for (int move = 1; move <= 50; move++) {
                history.drag(history.current().withStrength("heavy", drag * move / 100f));
            }
            history.release();
        }

        history.undo();
        assertThat(history.current()).isEqualTo(Recipe.EMPTY.withStrength("heavy", 0.5f));
        history.undo();
        assertThat(history.current()).isEqualTo(Recipe.EMPTY);
    }

    @Test
    void aDragThatEndsWhereItBeganKeepsWhatCanBeRedone() {
        history.edit(Recipe.EMPTY.withMush(1));
        history.undo();
        history.drag(Recipe.EMPTY.withMush(2));
        history.drag(Recipe.EMPTY);
        history.release();

        assertThat(history.canUndo()).isFalse();
        history.redo();
        assertThat(history.current().mush()).isEqualTo(1);
    }

    @Test
    void anEditAfterAnUndoForgetsWhatWasUndone() {
        history.edit(Recipe.EMPTY.withMush(1));
        history.undo();
        history.edit(Recipe.EMPTY.withMush(2));

        history.redo();
        assertThat(history.current().mush()).isEqualTo(2);
        history.undo();
        assertThat(history.current()).isEqualTo(Recipe.EMPTY);
    }
}
