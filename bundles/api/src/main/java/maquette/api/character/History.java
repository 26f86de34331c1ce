package maquette.api.character;

import java.util.ArrayList;
import java.util.List;

/** Every recipe that a character has had. They share what they have in common, so there is no limit. For one thread. */
public final class History {
    private final List<Recipe> steps = new ArrayList<>();
    private int place;
    private Recipe current;

    public History(Recipe first) {
        steps.add(first);
        current = first;
    }

    public Recipe current() {
        return current;
    }

    /** Takes a step, which forgets what could be redone. An edit that changes nothing is no step. */
    public void edit(Recipe recipe) {
        release();
        drag(recipe);
        release();
    }

    /** Changes the recipe as part of a gesture. All the drags up to the next {@link #release} make one step. */
    public void drag(Recipe recipe) {
        current = recipe;
    }

    /** Ends the gesture, if there is one. */
    public void release() {
        if (moved()) {
            steps.subList(++place, steps.size()).clear();
            steps.add(current);
        }
    }

    public boolean canUndo() {
        return place > 0 || moved();
    }

    public boolean canRedo() {
        return place < steps.size() - 1 && !moved();
    }

    /** Goes back a step, if there is one. */
    public void undo() {
        release();
        place = Math.max(place - 1, 0);
        current = steps.get(place);
    }

    /** Goes forward a step, if there is one. */
    public void redo() {
        release();
        place = Math.min(place + 1, steps.size() - 1);
        current = steps.get(place);
    }

    private boolean moved() {
        return !current.equals(steps.get(place));
    }
}
