package maquette.shape;

import java.util.List;
import maquette.api.shape.Layer;
import maquette.api.shape.Shaped;
import maquette.api.shape.Shaper;
import maquette.mesh.Figure;
import org.jspecify.annotations.Nullable;

/** Keeps what does not change while a slider moves: the rig's anchors, the mirrored shapes and the indexed stack. */
final class CachingShaper implements Shaper {
    private final Figure base;
    private final Halves halves;
    private @Nullable AdaptiveRig rig;
    private @Nullable Stack stack;

    CachingShaper(Figure base) {
        this.base = base;
        halves = new Halves(base);
    }

    @Override
    public Shaped shape(List<Layer> layers) {
        if (layers.isEmpty() || base.points().count() == 0) {
            return new Shaped(base, base.points().positions(), base.skeleton(), base.clips());
        }
        if (rig == null) {
            rig = new AdaptiveRig(base);
        }
        if (stack == null || !stack.holds(layers)) {
            stack = new Stack(base, layers, halves);
        }
        return rig.follow(stack.positions(layers));
    }
}
