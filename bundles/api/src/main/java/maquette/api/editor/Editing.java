package maquette.api.editor;

import maquette.api.character.Evaluation;
import maquette.api.character.Recipe;
import org.osgi.annotation.versioning.ProviderType;

/** The character that is open in the editor. For the main thread. */
@ProviderType
public interface Editing {

    Recipe recipe();

    /** Changes the character. All changes made while the user holds one control are one step to undo. */
    void edit(Recipe recipe);

    /** What the recipe comes to or, if that failed, what the one before did. */
    Evaluation evaluation();
}
