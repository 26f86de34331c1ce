package maquette.generator.rigging;

import java.util.List;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Which bone each voxel belongs to: the one whose inscribed balls are nearest, by a way through the solid. */
final class Flesh {
    /** Distant relatives share flesh only this near to where they meet, in multiples of the way from flesh to bone. */
    private static final float KINSHIP = 2.2f;

    /** What lies this many radii from its bone is a web, such as a wing's, which stretches between any bones. */
    private static final float WEB = 2;

    private final Solid solid;
    private final List<List<Bone>> lineages;
    private final int[] boneOfStart;
    private final Front front;

    Flesh(Draft draft) {
        List<Bone> bones = draft.bones;
        solid = draft.solid;
        lineages = bones.stream().map(Bone::lineage).toList();
        boneOfStart = new int[solid.count()];
        front = new Front(solid);
        draft.spurs.forEach(spur -> lay(bones.indexOf(spur.bone()), spur.bone().nearest(spur.to()), spur.to()));
        bones.forEach(bone -> lay(bones.indexOf(bone), bone.from(), bone.to()));
        front.spreadStraight();
    }

    int bone(int voxel) {
        return boneOfStart[front.source(voxel)];
    }

    /** How thick the body is round a voxel's bone or, in a web, how far it is to that bone. */
    float radius(int voxel) {
        return Math.max(solid.depths[front.source(voxel)], toBone(voxel) / WEB);
    }

    /** Whether two voxels near each other are of one flesh, and not a hand on a hip or two thighs that touch. */
    boolean joins(int a, int b) {
        if (bone(a) == bone(b) || (isWeb(a) && isWeb(b))) {
            return true;
        }
        List<Bone> one = lineages.get(bone(a));
        List<Bone> other = lineages.get(bone(b));
        int shared = 1;
        while (shared < Math.min(one.size(), other.size()) && one.get(shared).equals(other.get(shared))) {
            shared++;
        }
        if (shared == Math.min(one.size(), other.size()) && Math.abs(one.size() - other.size()) <= 2) {
            return true;
        }
        Vector3f fork = one.get(Math.min(shared, one.size() - 1))
                .from()
                .lerp(other.get(Math.min(shared, other.size() - 1)).from(), 0.5f, new Vector3f());
        float bySkeleton = fork.distance(solid.centre(front.source(a))) + fork.distance(solid.centre(front.source(b)));
        return bySkeleton < KINSHIP * (toBone(a) + toBone(b));
    }

    private boolean isWeb(int voxel) {
        return toBone(voxel) > WEB * solid.depths[front.source(voxel)] + 1;
    }

    private float toBone(int voxel) {
        return solid.distance(voxel, front.source(voxel));
    }

    private void lay(int bone, Vector3fc from, Vector3fc to) {
        int steps = 1 + (int) (2 * from.distance(to));
        for (int step = 0; step < steps; step++) {
            int voxel = solid.voxelAt(from.lerp(to, (float) step / steps, new Vector3f()));
            if (voxel != Solid.NONE) {
                boneOfStart[voxel] = bone;
                front.start(voxel, -solid.depths[voxel]);
            }
        }
    }
}
