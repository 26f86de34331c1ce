package maquette.generator.hair;

import maquette.generator.cage.Seam;
import maquette.mesh.Vectors;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** The band that holds gathered hair. It is a plump disc, whose middle the hair hides. */
record Tie(Vector3fc centre, Vector3fc axis, float radius) implements Piece {
    private static final float HALF_WIDTH = 7;

    @Override
    public int around() {
        return 16;
    }

    @Override
    public int rings() {
        return 6;
    }

    @Override
    public Vector3f at(float along, float turn) {
        Vector3f first = Vectors.across(new Vector3f(1, 0, 0), axis);
        Vector3f spoke = Seam.spoke(first, axis.cross(first, new Vector3f()), turn);
        Vector3f roll = Seam.spoke(axis.negate(new Vector3f()), spoke, 0.6f * along);
        return along < 1 ? roll.mul(HALF_WIDTH).fma(radius - HALF_WIDTH, spoke).add(centre) : new Vector3f(centre);
    }

    @Override
    public float light(float along, float turn) {
        return 1;
    }

    @Override
    public String material() {
        return Hair.TIE;
    }
}
