package maquette.tools.mask;

import java.util.concurrent.CompletableFuture;
import maquette.api.editor.Command;
import maquette.api.editor.Gizmo;
import maquette.api.editor.Scene;
import maquette.api.editor.Session;
import maquette.api.editor.Subject;
import maquette.api.mask.Mask;
import maquette.api.mask.Masks;
import maquette.api.render.Overlay;
import maquette.mesh.Figure;
import maquette.states.Scope;
import maquette.states.State;
import maquette.states.StateStack;
import org.jspecify.annotations.Nullable;

/** Colours the figure by a mask. The weights are worked out in the background; of the edits meanwhile, the latest counts. */
final class Tinting implements Gizmo {
    private final Session session;
    private final Masks masks;
    private final Subject.MaskPlace place;
    private final StateStack overlays;
    private @Nullable CompletableFuture<float[]> weighing;
    private @Nullable Weighed weighed;
    private boolean shown;

    private record Weighed(Mask mask, Figure figure) {}

    Tinting(Session session, Masks masks, Subject.MaskPlace place, StateStack overlays, boolean shown) {
        this.session = session;
        this.masks = masks;
        this.place = place;
        this.overlays = overlays;
        this.shown = shown;
    }

    void declare(Scope scope) {
        scope.declare(this);
        scope.declare(Command.shortcut("V", "Mask view", this::toggle));
    }

    @Override
    public void draw(Scene scene) {
        if (weighing != null && weighing.isDone()) {
            overlays.clear();
            // Why a mask fails is the evaluation's to say.
            if (!weighing.isCompletedExceptionally()) {
                var overlay = new Overlay.Weights(weighing.join());
                overlays.push(State.of("Weights", scope -> scope.declare(overlay)));
            }
            weighing = null;
        }
        if (shown && weighing == null) {
            place.mask(session.character().recipe())
                    .map(mask ->
                            new Weighed(mask, session.character().evaluation().dressed()))
                    .filter(wanted -> !wanted.equals(weighed))
                    .ifPresent(this::weigh);
        }
    }

    private void weigh(Weighed wanted) {
        weighed = wanted;
        weighing = CompletableFuture.supplyAsync(() -> masks.weights(wanted.mask, wanted.figure));
        var _ = weighing.whenComplete((_, _) -> session.editor().redraw());
    }

    private void toggle() {
        shown = !shown;
        weighing = null;
        weighed = null;
        overlays.clear();
    }
}
