package maquette.generator.motion;

import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import maquette.mesh.Figure;
import maquette.mesh.IntList;
import maquette.mesh.Rows;
import maquette.mesh.Skeleton;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** A body's measurements in its bind pose: where its joints lie, and how far the flesh on them reaches. */
final class Anatomy {
    private final Skeleton skeleton;
    private final Figure body;
    private final int[] corners;
    private final Map<String, Integer> indices = new HashMap<>();
    private final Vector3fc[] places;

    /** For each joint, the points that it moves more than any other does. */
    private final Rows flesh;

    Anatomy(Figure body) {
        skeleton = body.skeleton();
        this.body = body;
        corners = body.pointTriangles();
        places = new Vector3fc[skeleton.size()];
        for (int joint = 0; joint < places.length; joint++) {
            // The nodes that hold meshes may be called "head" or "tail" too.
            if (skeleton.joint(joint).bone()) {
                indices.putIfAbsent(name(joint), joint);
            }
            places[joint] = skeleton.joint(joint)
                    .inverseBind()
                    .invertAffine(new Matrix4f())
                    .getTranslation(new Vector3f());
        }
        int[] owners = new int[body.points().count()];
        Arrays.setAll(owners, body.points().influences()::heaviest);
        flesh = Rows.group(owners, places.length);
    }

    Figure body() {
        return body;
    }

    Skeleton skeleton() {
        return skeleton;
    }

    boolean has(String name) {
        return indices.containsKey(name);
    }

    int joint(String name) {
        Integer joint = indices.get(name);
        if (joint == null) {
            throw new IllegalArgumentException("A body needs the joint " + name + " to be animated.");
        }
        return joint;
    }

    /** The joints whose names begin so, parents first. */
    int[] chain(String prefix) {
        return IntStream.range(0, places.length)
                .filter(joint -> skeleton.joint(joint).bone() && name(joint).startsWith(prefix))
                .toArray();
    }

    /** How many pairs of limbs have this part. */
    int pairs(String part) {
        int pairs = 0;
        while (has(Side.LEFT.joint(part, pairs))) {
            pairs++;
        }
        return pairs;
    }

    String name(int joint) {
        return skeleton.joint(joint).name();
    }

    int parent(int joint) {
        return skeleton.joint(joint).parent();
    }

    Vector3fc at(int joint) {
        return places[joint];
    }

    Vector3f between(int from, int to) {
        return places[to].sub(places[from], new Vector3f());
    }

    /** The points of these joints' flesh. */
    BitSet points(int... joints) {
        var points = new BitSet();
        IntStream.of(joints).flatMap(joint -> IntStream.of(flesh.row(joint))).forEach(points::set);
        return points;
    }

    List<Vector3fc> flesh(int... joints) {
        return points(joints).stream()
                .<Vector3fc>mapToObj(point -> body.points().position(point, new Vector3f()))
                .toList();
    }

    /** The corners of the triangles that lie wholly among some points, and whose three {@code sides} share no bit. */
    int[] triangles(BitSet points, int[] sides) {
        var among = new IntList();
        for (int i = 0; i < corners.length; i += 3) {
            if (points.get(corners[i])
                    && points.get(corners[i + 1])
                    && points.get(corners[i + 2])
                    && (sides[corners[i]] & sides[corners[i + 1]] & sides[corners[i + 2]]) == 0) {
                among.add(corners[i]);
                among.add(corners[i + 1]);
                among.add(corners[i + 2]);
            }
        }
        return among.toArray();
    }

    static Vector3fc furthest(List<Vector3fc> points, Vector3fc direction) {
        Vector3fc furthest = points.getFirst();
        float most = furthest.dot(direction);
        for (Vector3fc point : points) {
            float along = point.dot(direction);
            if (along > most) {
                furthest = point;
                most = along;
            }
        }
        return furthest;
    }

    /** How far the flesh of a bone stands off its axis, halfway along. */
    float radius(int from, int to) {
        Vector3f bone = between(from, to);
        var offset = new Vector3f();
        float sum = 0;
        int count = 0;
        for (Vector3fc point : flesh(from)) {
            float along = point.sub(places[from], offset).dot(bone) / bone.lengthSquared();
            if (Math.abs(along - 0.5f) < 0.25f) {
                sum += offset.fma(-along, bone).length();
                count++;
            }
        }
        return sum / Math.max(count, 1);
    }
}
