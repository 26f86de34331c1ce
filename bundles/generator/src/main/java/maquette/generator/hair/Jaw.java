package maquette.generator.hair;

import java.util.List;
import java.util.stream.IntStream;
import maquette.generator.cage.Cage;
import maquette.mesh.Faces;
import maquette.mesh.Figure;
import maquette.mesh.Place;
import maquette.mesh.Shape;
import maquette.mesh.Vectors;
import org.joml.Vector3f;

/** The lower face of one head, which a beard grows on and moves with. */
final class Jaw {
    private static final float ARM_LENGTH = 0.3f;

    private final Figure head;
    private final Faces skin;
    private final float mouthHeight;

    Jaw(Figure head) {
        this.head = head;
        skin = new Faces(head);
        float[] lips = head.points().regions().getOrDefault("lips", new float[0]);
        mouthHeight = (float) IntStream.range(0, lips.length)
                .filter(point -> lips[point] > 0.5f)
                .mapToDouble(point -> head.points().position(point, new Vector3f()).y)
                .average()
                .orElseThrow();
    }

    /** A place over the skin at a bearing, some millimetres higher than the mouth. */
    Vector3f over(float bearing, float rise, float lift) {
        Vector3f out = Scalp.direction(bearing, 0);
        Vector3f outside = Scalp.toFigure(new Vector3f()).fma(ARM_LENGTH, out);
        outside.y = mouthHeight + rise * Scalp.MILLIMETRE;
        float gap = skin.bvh()
                .cast(outside, out.negate(new Vector3f()))
                .orElseThrow()
                .distance();
        return Scalp.fromFigure(outside.fma(-gap, out)).fma(lift, out);
    }

    /** A place in the air, some millimetres higher than the mouth. */
    Vector3f free(float x, float rise, float z) {
        return new Vector3f(x, Scalp.fromFigure(new Vector3f(0, mouthHeight, 0)).y + rise, z);
    }

    /** Gives a beard the head's shapes: each of its points moves as the nearest skin does. */
    void bind(Cage beard) {
        List<Place> anchors = IntStream.range(0, beard.pointCount())
                .mapToObj(point ->
                        skin.bvh().nearest(beard.at(point)).orElseThrow().place())
                .toList();
        var offset = new Vector3f();
        for (Shape shape : head.shapes()) {
            float[] offsets = new float[skin.positions().length];
            shape.offsets().addTo(offsets, 1);
            float[] target = beard.positions();
            for (int point = 0; point < anchors.size(); point++) {
                Vectors.add(target, point, anchors.get(point).vector(offsets, skin.corners(), offset));
            }
            beard.shape(shape.name(), target);
        }
    }
}
