package maquette.generator.rigging;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.IntFunction;
import maquette.generator.cage.Armature;
import maquette.generator.rigging.MedialAxis.Node;
import maquette.mesh.Skeleton;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** A skeleton in the making, and the nodes of the medial axis that it already stands for. */
final class Draft {
    /** How far from symmetric a chain may be and still be made so, as a share of the solid's size. */
    private static final float LOPSIDED = 0.04f;

    /** The same where the solid is its own mirror image, so that only the medial axis can be astray. */
    private static final float ASTRAY = 0.12f;

    /** A line out from a bone to more of its flesh, as from the pelvis to a hip or from the skull to the chin. */
    record Spur(Bone bone, Vector3fc to) {}

    final Solid solid;
    final Bearing bearing;
    final List<Bone> bones = new ArrayList<>();
    final List<Spur> spurs = new ArrayList<>();
    final Set<Node> taken = new HashSet<>();

    private final float tolerance;

    Draft(Solid solid, Bearing bearing) {
        tolerance = (bearing.symmetry(solid) > 0.98 ? ASTRAY : LOPSIDED) * solid.size();
        this.solid = solid;
        this.bearing = bearing;
    }

    /** Adds bones from each place to the next, on the mirror plane if all are near it. */
    void chain(@Nullable Bone parent, IntFunction<String> names, List<Vector3fc> places) {
        boolean central = places.stream().allMatch(at -> Math.abs(bearing.side(at)) < tolerance / 2);
        add(parent, names, central ? places.stream().map(bearing::centred).toList() : places);
    }

    /** Adds a left chain to a bone, and a right one to its twin. */
    void pair(Bone parent, IntFunction<String> names, List<Vector3fc> left, List<Vector3fc> right) {
        List<List<Vector3fc>> sides = bearing.matched(left, right, tolerance);
        add(parent, bone -> names.apply(bone) + ".L", sides.getFirst());
        add(named(Armature.twin(parent.name())), bone -> names.apply(bone) + ".R", sides.getLast());
    }

    Bone named(String name) {
        return bones.stream()
                .filter(bone -> bone.name().equals(name))
                .findFirst()
                .orElseThrow();
    }

    Bone nearest(Vector3fc at) {
        return Collections.min(
                bones, Comparator.comparingDouble(bone -> bone.nearest(at).distance(at)));
    }

    /** The joints, in metres, under a root that is no bone and holds the meshes. */
    Skeleton skeleton() {
        var armature = new Armature();
        for (Bone bone : bones) {
            Bone parent = bone.parent();
            armature = armature.with(
                    bone.name(), parent == null ? Armature.ROOT : parent.name(), solid.cells.toMetres(bone.from()));
        }
        var joints = new ArrayList<>(armature.skeleton().joints());
        joints.set(0, Skeleton.still(Armature.ROOT).joint(0));
        return new Skeleton(joints);
    }

    private void add(@Nullable Bone first, IntFunction<String> names, List<Vector3fc> places) {
        List<Vector3fc> inside = places.stream().map(solid::within).toList();
        if (first != null) {
            spurs.add(new Spur(first, inside.getFirst()));
        }
        Bone parent = first;
        for (int i = 0; i < inside.size() - 1; i++) {
            parent = new Bone(names.apply(i), parent, inside.get(i), inside.get(i + 1));
            bones.add(parent);
        }
    }
}
