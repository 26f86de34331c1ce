package maquette.motion;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.IntStream;
import maquette.api.Failure;
import maquette.api.mask.Mask;
import maquette.api.motion.Collider;
import maquette.api.motion.Springs;
import maquette.api.motion.Swing;
import maquette.mesh.Bounds;
import maquette.mesh.Figure;
import maquette.mesh.Joint;
import maquette.mesh.Mesh;
import maquette.mesh.Points;
import maquette.mesh.Skeleton;
import maquette.mesh.Spring;
import maquette.mesh.Vectors;
import org.joml.Vector3f;
import org.osgi.service.component.annotations.Component;

/** Puts springs on figures, and their swing into clips. */
@Component
public final class SpringService implements Springs {

    @Override
    public Figure rig(Figure figure, List<Swing> swings, Function<Mask, float[]> masks, Consumer<String> problems) {
        Figure rigged = figure;
        var taken = new BitSet();
        List<Swing.Joints> branches = new ArrayList<>();
        for (Swing swing : swings.reversed()) {
            try {
                switch (swing) {
                    case Swing.Joints joints -> branches.addFirst(known(joints, figure));
                    case Swing.Surface surface ->
                        rigged = Strands.add(
                                rigged,
                                claim(looseness(surface, figure, masks), taken),
                                swing.rigidity(),
                                swing.damping());
                }
            } catch (Failure failure) {
                problems.accept("a swing is left out: " + failure.getMessage());
            }
        }
        float[] own = figure.points().regions().get(Spring.REGION);
        if (own != null) {
            rigged = Strands.add(rigged, claim(own, taken), Spring.USUAL_RIGIDITY, Spring.USUAL_DAMPING);
            var others = new HashMap<>(figure.points().regions());
            others.remove(Spring.REGION);
            rigged = rigged.withPoints(rigged.points().withRegions(others));
        }
        for (Swing.Joints branch : branches) {
            rigged = sprung(rigged, branch);
        }
        return rigged;
    }

    @Override
    public Figure swing(Figure figure) {
        List<Joint> joints = figure.skeleton().joints();
        if (joints.stream().allMatch(joint -> joint.spring() == null)) {
            return figure;
        }
        List<Collider> colliders = colliders(figure);
        Bounds bounds = Bounds.of(figure.points().positions());
        return figure.withClips(figure.clips().parallelStream()
                        .map(clip -> Pendulums.swing(figure, clip, colliders, bounds))
                        .toList())
                .withSkeleton(new Skeleton(joints.stream()
                        .map(joint -> joint.withSpring(
                                joint.spring() == null ? null : joint.spring().asBaked()))
                        .toList()));
    }

    @Override
    public List<Collider> colliders(Figure figure) {
        return Capsule.fit(figure);
    }

    private static Swing.Joints known(Swing.Joints swing, Figure figure) {
        if (figure.skeleton().joints().stream().noneMatch(joint -> joint.name().equals(swing.joint()))) {
            throw new Failure("no joint is called '" + swing.joint() + "'");
        }
        return swing;
    }

    private static float[] looseness(Swing.Surface swing, Figure figure, Function<Mask, float[]> masks) {
        float[] weights = swing.mask() == null ? null : masks.apply(swing.mask());
        List<Mesh> meshes = figure.meshes().stream()
                .filter(mesh -> swing.mesh() == null
                        || swing.mesh().equals(mesh.name())
                        || (mesh.material() != Mesh.NO_MATERIAL
                                && swing.mesh()
                                        .equals(figure.materials()
                                                .get(mesh.material())
                                                .name())))
                .toList();
        if (meshes.isEmpty()) {
            throw new Failure("no mesh or material is called '" + swing.mesh() + "'");
        }
        float[] looseness = new float[figure.points().count()];
        for (Mesh mesh : meshes) {
            for (int point : mesh.vertices().points()) {
                looseness[point] = weights == null ? 1 : weights[point];
            }
        }
        return looseness;
    }

    /** The looseness of the points that no other swing has taken, which this one now takes. */
    private static float[] claim(float[] looseness, BitSet taken) {
        float[] claimed = new float[looseness.length];
        for (int point = 0; point < claimed.length; point++) {
            if (looseness[point] > 0.01f && !taken.get(point)) {
                claimed[point] = looseness[point];
                taken.set(point);
            }
        }
        return claimed;
    }

    private static Figure sprung(Figure figure, Swing.Joints swing) {
        var tree = new Tree(figure.skeleton());
        List<Joint> joints = new ArrayList<>(figure.skeleton().joints());
        tree.branch(tree.named(swing.joint()).orElseThrow()).stream()
                .filter(index -> tree.joint(index).bone())
                .forEach(index -> {
                    Joint joint = tree.joint(index);
                    Vector3f tip = joint.inverseBind().transformPosition(tip(figure.points(), tree, index));
                    joints.set(index, joint.withSpring(new Spring(swing.rigidity(), swing.damping(), tip, false)));
                });
        return figure.withSkeleton(new Skeleton(joints));
    }

    /** A link ends at its only child. Any other reaches twice as far as the middle of its flesh. */
    private static Vector3f tip(Points points, Tree tree, int joint) {
        List<Integer> children = tree.children(joint);
        if (children.size() == 1 && tree.distance(joint, children.getFirst()) > 0) {
            return new Vector3f(tree.at(children.getFirst()));
        }
        int[] flesh = IntStream.range(0, points.count())
                .filter(point -> points.influences().weight(point, joint) > 0.3f)
                .toArray();
        Vector3f middle =
                Bounds.of(Vectors.select(points.positions(), 3, flesh)).centre();
        return flesh.length == 0 ? new Vector3f(tree.at(joint)) : middle.mul(2).sub(tree.at(joint));
    }
}
