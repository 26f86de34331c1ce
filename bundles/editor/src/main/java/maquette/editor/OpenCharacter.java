package maquette.editor;

import java.nio.file.Path;
import maquette.api.Failure;
import maquette.api.character.Characters;
import maquette.api.character.Evaluation;
import maquette.api.character.Evaluator;
import maquette.api.character.History;
import maquette.api.character.Recipe;
import maquette.api.editor.Editing;

/** A recipe with its history, its evaluation and its file. */
final class OpenCharacter implements Editing {
    private final Evaluator evaluator;
    private final Notices notices;
    private final History history;
    private Path file;
    private Recipe saved;
    private Recipe evaluated;
    private Evaluation evaluation;

    OpenCharacter(Path file, Recipe recipe, Evaluator evaluator, Notices notices) {
        this.file = file;
        saved = recipe;
        this.evaluator = evaluator;
        this.notices = notices;
        history = new History(recipe);
        evaluated = recipe;
        try {
            evaluation = evaluator.evaluate(recipe);
        } catch (Failure failure) {
            throw new Failure(file + ": " + failure.getMessage(), failure);
        }
        evaluation.problems().forEach(problem -> notices.note(file.getFileName() + ": " + problem));
    }

    Path file() {
        return file;
    }

    History history() {
        return history;
    }

    /** Trying other steps of mush on an imported figure is not work to be kept. */
    boolean isUnsaved() {
        return !recipe().equals(Characters.isCharacter(file) ? saved : saved.withMush(recipe().mush()));
    }

    void save(Characters characters, Path target) {
        characters.save(recipe(), target);
        file = target;
        saved = recipe();
    }

    @Override
    public Recipe recipe() {
        return history.current();
    }

    @Override
    public void edit(Recipe recipe) {
        history.drag(recipe);
    }

    @Override
    public Evaluation evaluation() {
        if (!recipe().equals(evaluated)) {
            evaluated = recipe();
            try {
                evaluation = evaluator.evaluate(evaluated);
            } catch (Failure failure) {
                notices.error(failure);
            }
        }
        return evaluation;
    }
}
