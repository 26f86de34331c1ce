package maquette.pack.starter;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Comparator;
import java.util.TreeSet;
import java.util.stream.IntStream;
import maquette.api.texture.Looks;
import maquette.mesh.Bvh;
import maquette.mesh.Clip;
import maquette.mesh.Faces;
import maquette.mesh.Figure;
import maquette.mesh.Influences;
import maquette.mesh.Pose;
import maquette.mesh.Vectors;
import maquette.testing.Checkout;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class HoldingTest {
    private static final int MOMENTS = 10;

    static IntStream seeds() {
        return IntStream.rangeClosed(1, Checkout.count(2, 12));
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void aSwordPassesThroughItsBearerInNoClip(int seed) {
        Figure armed = Stage.figure(
                Stage.dressed("held=sword glasses=none back=none").apply(seed).withLooks(Looks.PLAIN));
        Figure bearer = armed.only(mesh -> !mesh.name().startsWith("held"));
        Figure blade = armed.only(mesh -> mesh.name().startsWith("held")
                && armed.materials().get(mesh.material()).name().equals("steel"));
        Vector3f base = blade.points().position(0, new Vector3f());
        int tip = IntStream.range(0, blade.points().count())
                .boxed()
                .max(Comparator.comparingDouble(
                        point -> blade.points().position(point, new Vector3f()).distance(base)))
                .orElseThrow();
        Bvh tree = new Faces(bearer).bvh();
        var pierced = new TreeSet<String>();
        for (Clip clip : armed.clips()) {
            for (int moment = 0; moment < (clip.duration() == 0 ? 1 : MOMENTS); moment++) {
                var pose = new Pose(armed);
                pose.sample(clip, clip.duration() * moment / MOMENTS);
                float[] steel = skinned(blade, pose);
                Vector3f from = Vectors.get(steel, 0, new Vector3f());
                tree.moved(skinned(bearer, pose))
                        .cast(from, Vectors.get(steel, tip, new Vector3f()).sub(from), 1)
                        .ifPresent(_ -> pierced.add(clip.name()));
            }
        }
        assertThat(pierced).isEmpty();
    }

    private static float[] skinned(Figure figure, Pose pose) {
        float[] positions = new float[figure.points().positions().length];
        Influences influences = figure.points().influences();
        var matrix = new Matrix4f();
        var at = new Vector3f();
        for (int point = 0; point < influences.pointCount(); point++) {
            for (int i = influences.joints().start(point);
                    i < influences.joints().end(point);
                    i++) {
                matrix.set(
                        pose.skinning(),
                        Pose.MATRIX_FLOATS * influences.joints().item(i));
                matrix.transformPosition(figure.points().position(point, at));
                Vectors.add(positions, point, at.mul(influences.weights()[i]));
            }
        }
        return positions;
    }
}
