package maquette.generator.motion;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import maquette.mesh.Figure;
import maquette.mesh.Rows;
import maquette.mesh.Skeleton;
import maquette.mesh.Vectors;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** A body's measurements in its bind pose: where its joints lie, and how far the flesh on them reaches. */
final class Anatomy {
    private final Skeleton skeleton;
    private final float[] positions;
    private final Map<String, Integer> indices = new HashMap<>();
    private final Vector3fc[] places;

    /** For each joint, the points that it moves more than any other does. */
    private final Rows flesh;

    Anatomy(Figure body) {
        skeleton = body.skeleton();
        positions = body.points().positions();
        places = new Vector3fc[skeleton.size()];
        for (int joint = 0; joint < places.length; joint++) {
            indices.putIfAbsent(skeleton.joint(joint).name(), joint);
            places[joint] = skeleton.joint(joint)
                    .inverseBind()
                    .invertAffine(new Matrix4f())
                    .getTranslation(new Vector3f());
        }
        int[] owners = new int[body.points().count()];
        Arrays.setAll(owners, body.points().influences()::heaviest);
        flesh = Rows.group(owners, places.length);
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
                .filter(joint -> name(joint).startsWith(prefix))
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

    /** The points of these joints' flesh. A joint that has none stands for it. */
    List<Vector3fc> flesh(int... joints) {
        List<Vector3fc> points = new ArrayList<>();
        for (int joint : joints) {
            points.add(places[joint]);
            for (int point : flesh.row(joint)) {
                points.add(Vectors.get(positions, point, new Vector3f()));
            }
        }
        return points;
    }

    static Vector3fc furthest(List<Vector3fc> points, Vector3fc direction) {
        Vector3fc furthest = points.getFirst();
        for (Vector3fc point : points) {
            furthest = point.dot(direction) > furthest.dot(direction) ? point : furthest;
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
