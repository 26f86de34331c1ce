package maquette.mesh;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import maquette.mesh.Channel.Property;
import maquette.mesh.Curve.Interpolation;
import org.joml.Matrix4f;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;

class ConversionTest {
    private static final float[] TIMES = {0, 1};

    @Test
    void aConvertedFigurePlaysTheSameClipScaledAndTurned() {
        var bent = new Transform(new Vector3f(10, 20, 30), new Quaternionf().rotationY(1), new Vector3f(1, 2, 3));
        var skeleton = new Skeleton(List.of(
                new Joint("root", Joint.NO_PARENT, bent, new Matrix4f(), true),
                new Joint("tip", 0, bent, new Matrix4f().rotationZ(2).translate(5, 6, 7), true)));
        var clip = new Clip(
                "",
                List.of(
                        new Channel(0, Property.ROTATION, new Curve(Interpolation.LINEAR, 4, TIMES, new float[] {
                            0, 0, 0, 1, 0, 0.6f, 0, 0.8f
                        })),
                        new Channel(0, Property.TRANSLATION, new Curve(Interpolation.LINEAR, 3, TIMES, new float[] {
                            0, 0, 0, 40, 50, 60
                        })),
                        new Channel(1, Property.TRANSLATION, new Curve(Interpolation.LINEAR, 3, TIMES, new float[] {
                            0, 0, 0, 70, 80, 90
                        }))));
        var figure = new Figure(
                skeleton,
                new Points(new float[] {100, 50, 0}, Influences.rigid(1, 1)),
                List.of(new Mesh(
                        "",
                        0,
                        true,
                        Mesh.NO_MATERIAL,
                        new Vertices(new int[1], new float[] {0, 0, 1}),
                        new int[0],
                        null)),
                List.of(new Shape("", Offsets.of(new float[] {1, 20, 3}), 1)),
                List.of(),
                List.of(clip),
                "");
        var upright = new Quaternionf().rotationX((float) -Math.PI / 2);
        Figure converted = new Conversion(0.01f, upright).apply(figure);
        assertThat(posed(converted).distance(posed(figure).mul(0.01f).rotate(upright)))
                .isLessThan(1e-5f);
        assertThat(new Vector3f(converted.meshes().getFirst().vertices().normals()).distance(0, 1, 0))
                .isLessThan(1e-6f);
        assertThat(converted.skeleton().joint(0).rest().scale()).isEqualTo(bent.scale());
    }

    private static Vector3f posed(Figure figure) {
        var pose = new Pose(figure);
        pose.sample(figure.clips().getFirst(), 0.4f);
        return new Vector3f(figure.shaped(0))
                .mulPosition(figure.skeleton().joint(1).inverseBind())
                .mulPosition(pose.world(1));
    }
}
