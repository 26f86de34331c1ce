package maquette.format.gltf;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import maquette.mesh.Influences;

/** A primitive's skin weights as the file has them: any number of sets of four slots of its skin. */
final class Weights {
    private final List<float[]> slots = new ArrayList<>();
    private final List<float[]> amounts = new ArrayList<>();
    private final BitSet usedSlots = new BitSet();
    private final BitSet weightedVertices = new BitSet();
    private final int count;

    Weights(Primitive primitive, Skin skin) {
        count = primitive.count();
        for (String name : primitive.sets("JOINTS")) {
            float[] joints = primitive.attribute(name, 4);
            float[] weights = primitive.attribute(name.replace("JOINTS", "WEIGHTS"), 4);
            for (int i = 0; i < joints.length; i++) {
                // Exporters leave any number beside a weight of 0.
                if (weights[i] > 0) {
                    if (joints[i] < 0 || joints[i] >= skin.size()) {
                        throw primitive
                                .json()
                                .get("attributes")
                                .get(name)
                                .failure("joint index " + (int) joints[i] + " of vertex " + i / 4
                                        + " is out of range: the skin has " + skin.size() + " joints");
                    }
                    usedSlots.set((int) joints[i]);
                    weightedVertices.set(i / 4);
                }
            }
            slots.add(joints);
            amounts.add(weights);
        }
    }

    BitSet usedSlots() {
        return usedSlots;
    }

    boolean coversAll() {
        return weightedVertices.cardinality() == count;
    }

    /** Adds a point for each vertex. One with no weight follows {@code fallback}. */
    void addTo(Influences.Builder influences, int[] jointOfSlot, int fallback) {
        for (int vertex = 0; vertex < count; vertex++) {
            for (int set = 0; set < slots.size(); set++) {
                float[] joints = slots.get(set);
                float[] weights = amounts.get(set);
                for (int i = 4 * vertex; i < 4 * vertex + 4; i++) {
                    if (weights[i] > 0) {
                        influences.add(jointOfSlot[(int) joints[i]], weights[i]);
                    }
                }
            }
            influences.endPoint(fallback);
        }
    }
}
