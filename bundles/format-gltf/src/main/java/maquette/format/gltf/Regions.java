package maquette.format.gltf;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import maquette.mesh.Vectors;

/** Named regions: the attributes _REGION_0, _REGION_1 and so on, named by the primitive's extras.regionNames. */
final class Regions {
    private static final String ATTRIBUTE = "_REGION";
    private static final String NAMES = "regionNames";

    private final Budget budget;
    private final int pointCount;
    private final Map<String, float[]> weights = new HashMap<>();

    /** Collects the regions of a figure that is being read. */
    Regions(Budget budget, int pointCount) {
        this.budget = budget;
        this.pointCount = pointCount;
    }

    static boolean holds(String attribute) {
        return attribute.startsWith(ATTRIBUTE + "_");
    }

    /** Adds to a primitive the regions that reach its points. */
    static void write(
            Map<String, float[]> regions, int[] points, Members primitive, Members attributes, BufferWriter buffer) {
        List<String> names = new ArrayList<>();
        regions.forEach((name, weights) -> {
            if (IntStream.of(points).anyMatch(point -> weights[point] > 0)) {
                attributes.with(
                        ATTRIBUTE + "_" + names.size(), buffer.attribute(Vectors.select(weights, 1, points), 1));
                names.add(name);
            }
        });
        primitive.unlessEmpty("extras", new Members().unlessEmpty(NAMES, names));
    }

    void read(Primitive primitive, int firstPoint) {
        List<String> attributes = primitive.sets(ATTRIBUTE);
        for (int set = 0; set < attributes.size(); set++) {
            Json names = primitive.json().get("extras").get(NAMES);
            String name = set < names.size() ? names.at(set).text("") : "region " + set;
            float[] region = weights.computeIfAbsent(name, _ -> {
                budget.addNumbers(primitive.json(), pointCount);
                budget.checkExpansion();
                return new float[pointCount];
            });
            float[] values = primitive.attribute(attributes.get(set), 1);
            for (int vertex = 0; vertex < values.length; vertex++) {
                region[firstPoint + vertex] = Math.clamp(values[vertex], 0, 1);
            }
        }
    }

    Map<String, float[]> weights() {
        return weights;
    }
}
