package maquette.shape;

import java.util.List;
import maquette.api.shape.Blend;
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

    /** The last layers, without their strengths. */
    private List<Layer> structure = List.of();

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
        return rig.follow(positions(layers));
    }

    /** Indexing pays only once the same layers come again, which in sculpting or in a crowd they do not. */
    private float[] positions(List<Layer> layers) {
        List<Layer> last = structure;
        structure = layers.stream().map(layer -> layer.withStrength(0)).toList();
        if (!structure.equals(last)) {
            stack = null;
            if (layers.stream().allMatch(layer -> layer.blend() == Blend.ADD)) {
                return Stack.sum(base.points().positions(), layers, halves);
            }
        }
        if (stack == null) {
            stack = new Stack(base, layers, halves);
        }
        return stack.positions(layers);
    }
}
