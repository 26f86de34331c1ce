package maquette.generator.hair;

import maquette.generator.cage.Seam;
import maquette.generator.clay.Ease;
import maquette.mesh.Vectors;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * A clump of tight curls: a dome that is wrung into a whorl.
 *
 * @param twist in turns from rim to top; its sign is the whorl's hand
 */
record Curl(Vector3fc centre, float radius, float twist) implements Piece {
    private static final int LOBES = 3;

    /** How far the rim reaches down towards the scalp, so that nothing can be seen under it. */
    private static final float SKIRT = 20;

    @Override
    public int around() {
        return 4 * LOBES;
    }

    @Override
    public int rings() {
        return 4;
    }

    @Override
    public Vector3f at(float along, float turn) {
        Vector3f out = centre.normalize(new Vector3f());
        Vector3f first = Vectors.across(new Vector3f(twist, 1, 0), out);
        Vector3f spoke = Seam.spoke(first, out.cross(first, new Vector3f()), turn + twist * along);
        float groove = groove(along, turn);
        return Seam.spoke(
                        spoke, out.mul(0.58f, new Vector3f()), Ease.mix(-0.06f, 0.25f, along * (1.25f - 0.25f * along)))
                .mul(radius * (1 - 0.24f * groove))
                .fma(-SKIRT * Ease.step(0.2f, 0, along), out)
                .add(centre);
    }

    @Override
    public float light(float along, float turn) {
        return Ease.mix(0.5f, 1, Ease.step(0, 0.6f, along)) * (1 - 0.55f * groove(along, turn));
    }

    private static float groove(float along, float turn) {
        float phase = turn * LOBES;
        return along < 1 ? Ease.bell(Math.round(phase), 0.25f, phase) : 0.5f;
    }
}
