package maquette.render;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.List;
import maquette.deform.Rigs;
import maquette.mesh.Bounds;
import maquette.mesh.Figure;
import maquette.mesh.Joint;
import maquette.mesh.Pose;
import maquette.mesh.Skeleton;
import org.joml.Quaternionf;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HeadTest {

    @ParameterizedTest
    @CsvSource({
        "hips, neck, mixamorig:Head, HeadTop_End, 0.5",
        "hips, spine, neck, J_Bip_C_Head, 0.75",
        "hips, Neck1, Neck2, forehead, 0.25",
        "a, b, c, d, 0.83"
    })
    void theHeadIsFoundByNameOrElseByHeight(String first, String second, String third, String fourth, float chin) {
        Figure figure = column(first, second, third, fourth);
        float[] positions = figure.points().positions();
        Bounds body = Bounds.of(positions);
        Bounds head = Bounds.of(Head.find(figure, new Pose(figure), positions).positions());
        assertThat(head.max().y()).isEqualTo(body.max().y());
        assertThat((head.min().y() - body.min().y()) / body.extent().y).isCloseTo(chin, within(0.06f));
    }

    @Test
    void theCameraFollowsATurnedHead() {
        Figure figure = column("hips", "spine", "neck", "head");
        var pose = new Pose(figure);
        Rigs.turn(pose, 2, new Quaternionf().rotateY(0.7f));
        assertThat(Head.find(figure, pose, figure.points().positions()).yaw()).isCloseTo(0.7f, within(1e-4f));
    }

    private static Figure column(String... names) {
        Figure figure = Rigs.rigged(Rigs.tube(8, 60, 0.05f, 1), names.length, 0.01f);
        List<Joint> joints = new ArrayList<>();
        for (Joint joint : figure.skeleton().joints()) {
            joints.add(new Joint(names[joints.size()], joint.parent(), joint.rest(), joint.inverseBind(), true));
        }
        return figure.withSkeleton(new Skeleton(joints));
    }
}
