package maquette.generator.rigging;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import maquette.api.generator.Rigger;
import maquette.generator.cage.Armature;
import maquette.generator.plan.BodyPlan;
import maquette.generator.plan.Skeletons;
import maquette.generator.plan.Stance;
import maquette.mesh.Bounds;
import maquette.mesh.Figure;
import maquette.mesh.Joint;
import maquette.mesh.Points;
import maquette.mesh.Rows;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** A newly rigged figure, and what every good rig has. */
record Judge(Figure figure, List<String> notes) {
    private static final List<String> HUMANOID = Stream.concat(
                    Stream.of("hips", "spine", "chest", "neck", "head"),
                    Stream.of("shoulder", "upperArm", "lowerArm", "hand", "upperLeg", "lowerLeg", "foot", "toes")
                            .flatMap(name -> Stream.of(name + ".L", name + ".R")))
            .toList();

    static Judge rig(Figure bare) {
        var notes = new ArrayList<String>();
        var judge = new Judge(new MedialRigger().rig(bare, notes::add), notes);
        assertThat(judge.names()).doesNotHaveDuplicates();
        Rows influences = judge.figure.points().influences().joints();
        assertThat(IntStream.range(0, influences.count())
                        .map(influences::size)
                        .max()
                        .orElseThrow())
                .isLessThanOrEqualTo(Rigger.MOST_INFLUENCES);
        for (String name : judge.names()) {
            assertThat(Math.abs(judge.windingNumber(judge.at(name))))
                    .as("%s is inside", name)
                    .isGreaterThan(0.75);
        }
        return judge;
    }

    List<String> names() {
        return figure.skeleton().joints().stream()
                .filter(Joint::bone)
                .map(Joint::name)
                .toList();
    }

    /** The last joint whose name matches a pattern: the end of a chain. */
    String last(String pattern) {
        return names().stream().filter(name -> name.matches(pattern)).toList().getLast();
    }

    Vector3f at(String joint) {
        return Stripped.joint(figure, joint);
    }

    float height() {
        return Bounds.of(figure.points().positions()).extent().y;
    }

    /** It has the humanoid joints, each hanging from the one that it does in the generator's skeleton. */
    Judge isHumanoid() {
        assertThat(names()).containsAll(HUMANOID);
        Armature usual = Skeletons.of(BodyPlan.DEFAULT, Stance.PLANTIGRADE);
        for (Joint joint : figure.skeleton().joints()) {
            if (HUMANOID.contains(joint.name())) {
                assertThat(figure.skeleton().joint(joint.parent()).name()).isEqualTo(usual.parent(joint.name()));
            }
        }
        assertThat(Stream.of("foot.L", "lowerLeg.L", "upperLeg.L", "hips", "spine", "chest", "neck", "head")
                        .map(name -> at(name).y))
                .isSorted();
        return this;
    }

    Judge isSymmetric() {
        float middle = at(names().getFirst()).x;
        for (String name : names()) {
            has(Armature.twin(name), at(name).mul(-1, 1, 1).add(2 * middle, 0, 0), 0.01f);
        }
        return this;
    }

    /** A joint is within some share of the height from a place. */
    Judge has(String joint, Vector3fc where, float share) {
        assertThat(at(joint).distance(where) / height())
                .as("the error of %s", joint)
                .isLessThan(share);
        return this;
    }

    /** The most that a joint moves any point in some zone. */
    double pull(String joint, Predicate<Vector3f> zone) {
        Points points = figure.points();
        return IntStream.range(0, points.count())
                .filter(point -> zone.test(points.position(point, new Vector3f())))
                .mapToDouble(point -> points.influences().weight(point, 1 + names().indexOf(joint)))
                .max()
                .orElseThrow();
    }

    /** The share of all directions that the surface covers, by Van Oosterom and Strackee's solid angles. */
    private double windingNumber(Vector3fc at) {
        int[] triangles = figure.pointTriangles();
        double sum = 0;
        for (int corner = 0; corner < triangles.length; corner += 3) {
            Vector3d a = towards(triangles[corner], at);
            Vector3d b = towards(triangles[corner + 1], at);
            Vector3d c = towards(triangles[corner + 2], at);
            sum += Math.atan2(a.dot(b.cross(c, new Vector3d())), 1 + a.dot(b) + b.dot(c) + c.dot(a));
        }
        return sum / (2 * Math.PI);
    }

    private Vector3d towards(int point, Vector3fc from) {
        return new Vector3d(figure.points().position(point, new Vector3f()).sub(from)).normalize();
    }
}
