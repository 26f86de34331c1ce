package maquette.deform.cpu;

import static maquette.deform.cpu.Lanes.ONE;

import jdk.incubator.vector.FloatVector;
import maquette.mesh.Anchors.Ties;

/** Takes its anchor's place from cloth before mush, and gives it back after: so cloth gains what mush did there. */
final class ClothKernel {
    private final int[] points;
    private final int[] corners;
    private final float[] weights;

    ClothKernel(Ties cloth, Order order) {
        points = order.offsets(cloth.points());
        corners = order.offsets(cloth.corners());
        weights = cloth.weights();
    }

    int size() {
        return points.length;
    }

    void add(float sign, float[] posed, int from, int to) {
        var direction = FloatVector.fromArray(ONE, Lanes.XYZ, 0).mul(FloatVector.broadcast(ONE, sign));
        for (int tie = from, i = 3 * from; tie < to; tie++, i += 3) {
            var a = FloatVector.fromArray(ONE, posed, corners[i]).mul(FloatVector.broadcast(ONE, weights[i]));
            var b = FloatVector.fromArray(ONE, posed, corners[i + 1]).mul(FloatVector.broadcast(ONE, weights[i + 1]));
            var c = FloatVector.fromArray(ONE, posed, corners[i + 2]).mul(FloatVector.broadcast(ONE, weights[i + 2]));
            a.add(b)
                    .add(c)
                    .mul(direction)
                    .add(FloatVector.fromArray(ONE, posed, points[tie]))
                    .intoArray(posed, points[tie]);
        }
    }
}
