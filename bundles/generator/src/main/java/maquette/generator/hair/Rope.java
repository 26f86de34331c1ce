package maquette.generator.hair;

import maquette.generator.cage.Seam;
import maquette.generator.clay.Curve;
import maquette.generator.clay.Spline;
import org.joml.Vector3f;

/**
 * The flow round a spine, as of a ponytail or a bun.
 *
 * @param twist the turns that a strand makes from end to end
 */
record Rope(Curve spine, Spline radius, float twist) implements Flow {

    @Override
    public Vector3f at(float across, float along) {
        return spine.at(along).fma(radius.at(along), spoke(across, along));
    }

    @Override
    public Vector3f outward(float across, float along) {
        float swell = radius.at(along + 0.02f) - radius.at(along - 0.02f);
        float advance = spine.at(along + 0.02f).distance(spine.at(along - 0.02f));
        return spoke(across, along)
                .mul(advance)
                .fma(-swell, spine.heading(along))
                .normalize();
    }

    private Vector3f spoke(float across, float along) {
        Vector3f first = spine.carry(new Vector3f(1, 0, 0), along);
        return Seam.spoke(first, spine.heading(along).cross(first), across + twist * along);
    }
}
