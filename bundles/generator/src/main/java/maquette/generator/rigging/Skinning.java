package maquette.generator.rigging;

import java.util.Arrays;
import maquette.api.generator.Rigger;
import maquette.mesh.Influences;
import maquette.mesh.Normals;
import maquette.mesh.Vectors;
import org.joml.Vector2f;
import org.joml.Vector3f;

/** Skin weights, from the heat of each bone in the voxels round each point. */
final class Skinning {
    private static final int KEPT = Rigger.MOST_INFLUENCES + 1;

    /** Heat below this is none, so that a bone's reach ends. */
    private static final float FAINTEST = 0.01f;

    /** How far round a point voxels count, in cells. The solid has one within this of every point. */
    private static final int REACH = 2;

    private final Solid solid;
    private final Flesh flesh;

    /** For each point, a voxel of its own flesh. */
    private final int[] anchors;

    // The hottest bones of each point, in order.
    private final int[] bones;
    private final float[] heats;

    private Skinning(Solid solid, Flesh flesh, int[] triangles) {
        this.solid = solid;
        this.flesh = flesh;
        anchors = new int[solid.points.length / 3];
        bones = new int[KEPT * anchors.length];
        heats = new float[bones.length];
        float[] normals = Normals.smooth(solid.points, triangles);
        Arrays.setAll(anchors, point -> anchor(point, Vectors.get(normals, point, new Vector3f())));
    }

    /** A bone's joint is one more than its index, as the root comes first. */
    static Influences of(Draft draft, int[] triangles) {
        var flesh = new Flesh(draft);
        var heat = new Heat(draft.solid, flesh);
        var skinning = new Skinning(draft.solid, flesh, triangles);
        for (int bone = 0; bone < draft.bones.size(); bone++) {
            skinning.warm(bone, heat.of(bone));
        }
        return skinning.influences();
    }

    /** The voxel under the skin, which in a narrow gap is not always the nearest. */
    private int anchor(int point, Vector3f normal) {
        Vector3f at = Vectors.get(solid.points, point, new Vector3f());
        Vector3f under = at.sub(normal, new Vector3f());
        var best = new Object() {
            int voxel;
            float distance = Float.POSITIVE_INFINITY;
        };
        around(point, (voxel, _) -> {
            float distance = solid.centre(voxel).distance(under);
            if (distance < best.distance) {
                best.voxel = voxel;
                best.distance = distance;
            }
        });
        return best.voxel;
    }

    private void warm(int bone, float[] heat) {
        for (int point = 0; point < anchors.length; point++) {
            int anchor = anchors[point];
            if (heat[anchor] > FAINTEST / 20) {
                var sums = new Vector2f();
                around(point, (voxel, share) -> {
                    if (flesh.joins(anchor, voxel)) {
                        sums.add(share * heat[voxel], share);
                    }
                });
                offer(point, bone, sums.x / sums.y);
            }
        }
    }

    private void offer(int point, int bone, float heat) {
        for (int rank = KEPT * (point + 1) - 1; rank >= KEPT * point && heats[rank] < heat; rank--) {
            if (rank % KEPT < KEPT - 1) {
                heats[rank + 1] = heats[rank];
                bones[rank + 1] = bones[rank];
            }
            heats[rank] = heat;
            bones[rank] = bone;
        }
    }

    /** Taking the first heat that is left out from all the others leaves no step where two bones change places. */
    private Influences influences() {
        var builder = new Influences.Builder();
        for (int point = 0; point < anchors.length; point++) {
            int last = KEPT * (point + 1) - 1;
            for (int rank = KEPT * point; rank < last; rank++) {
                builder.add(1 + bones[rank], heats[rank] - Math.max(heats[last], FAINTEST));
            }
            builder.endPoint(1 + flesh.bone(anchors[point]));
        }
        return builder.build();
    }

    private interface Visitor {
        void visit(int voxel, float share);
    }

    private void around(int point, Visitor visitor) {
        Vector3f at = Vectors.get(solid.points, point, new Vector3f());
        for (int z = (int) at.z + 1 - REACH; z <= at.z + REACH; z++) {
            for (int y = (int) at.y + 1 - REACH; y <= at.y + REACH; y++) {
                for (int x = (int) at.x + 1 - REACH; x <= at.x + REACH; x++) {
                    int voxel = solid.voxel(solid.cells.index(x, y, z));
                    float room = REACH * REACH - at.distanceSquared(x, y, z);
                    if (voxel != Solid.NONE && room > 0) {
                        visitor.visit(voxel, room * room);
                    }
                }
            }
        }
    }
}
