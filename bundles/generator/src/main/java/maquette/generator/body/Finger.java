package maquette.generator.body;

import java.util.ArrayList;
import java.util.List;
import maquette.generator.cage.Cage;
import maquette.generator.cage.Chart;
import maquette.generator.cage.Loft;
import maquette.generator.clay.Clay;
import maquette.generator.clay.Ease;
import maquette.generator.clay.Form;
import maquette.generator.clay.RoundCone;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * The flesh of a finger, thumb or toe. Its frames have x along it and y towards the nail.
 *
 * @param bones the frame at the start of each bone, and one at the tip
 * @param radii at each of those frames
 * @param claw how far a claw reaches beyond the tip; 0 for a nail
 */
record Finger(List<Matrix4fc> bones, float[] radii, float claw) {
    /** A square's corners stand this many radii to each side of the circle that it subdivides to. */
    private static final float CORNER = 1.06f;

    Form form() {
        Clay flesh = Clay.of(bone(0));
        for (int bone = 1; bone < bones.size() - 1; bone++) {
            flesh = flesh.add(bone(bone), 0.0015f);
        }
        return claw == 0 ? flesh : flesh.add(clawForm(), 0.002f);
    }

    /**
     * Grows the finger from a ring of four that turns from the corner at +y and +z, down the side at +z.
     *
     * @param stations where its rings stand, counted in bones; one more closes the tip
     */
    void loft(Loft loft, int[] root, float[] stations, Chart chart) {
        Cage cage = loft.cage();
        var rings = new ArrayList<>(List.of(root));
        for (float station : stations) {
            int bone = (int) station;
            Matrix4f frame =
                    new Matrix4f(bones.get(bone)).setTranslation(joint(bone).lerp(joint(bone + 1), station - bone));
            rings.add(square(cage, frame, Ease.mix(radii[bone], radii[bone + 1], station - bone)));
        }
        if (claw == 0) {
            rings.add(square(cage, tip().translate(1.1f * tipRadius(), 0, 0), 0.95f * tipRadius()));
        } else {
            rings.add(square(cage, tip().translate(0.7f * tipRadius(), 0, 0), 0.9f * tipRadius()));
            rings.add(square(cage, tip().translate(alongClaw(0.2f)), clawRadius(0.2f)));
            rings.add(square(cage, tip().translate(alongClaw(1.05f)).rotateZ(-0.5f), clawRadius(1)));
        }
        Tubes.even(loft, rings, chart.part(0, 0, 1, 0.84f));
        loft.cap(rings.getLast(), 1, chart.part(0.3f, 0.9f, 0.7f, 1));
    }

    /** How much a place belongs to the nail or claw. */
    float nail(Vector3fc at) {
        Vector3f local = tip().invertAffine().transformPosition(at, new Vector3f());
        if (claw > 0) {
            float beyond = Ease.step(1.02f, 1.25f, local.length() / tipRadius());
            return local.x > 0 ? beyond * Ease.step(0.002f, 0.001f, clawForm().distance(at)) : 0;
        }
        float reach = local.div(tipRadius())
                .add(0.1f, -0.9f, 0)
                .div(1.15f, 0.8f, 0.8f)
                .length();
        return Ease.step(1.1f, 0.8f, reach);
    }

    /** The middle of the pad under the tip. */
    Vector3f pad() {
        return tip().transformPosition(new Vector3f(-0.25f, -1, 0).mul(tipRadius()));
    }

    float tipRadius() {
        return radii[radii.length - 1];
    }

    private Form bone(int bone) {
        return new RoundCone(joint(bone), radii[bone], joint(bone + 1), radii[bone + 1]);
    }

    private Form clawForm() {
        Clay horn =
                Clay.of(clawPiece(-0.25f, 0.3f)).add(clawPiece(0.3f, 0.7f), 0).add(clawPiece(0.7f, 1), 0);
        return horn.transformed(tip());
    }

    private Form clawPiece(float from, float to) {
        return new RoundCone(alongClaw(from), clawRadius(from), alongClaw(to), clawRadius(to));
    }

    private Vector3f alongClaw(float share) {
        return new Vector3f(tipRadius() + claw * share, 0.15f * tipRadius() - 0.35f * claw * share * share, 0);
    }

    private float clawRadius(float share) {
        return Ease.mix(Math.min(0.62f * tipRadius(), 0.3f * claw), 0.0009f, share);
    }

    private Vector3f joint(int index) {
        return bones.get(index).getTranslation(new Vector3f());
    }

    private Matrix4f tip() {
        return new Matrix4f(bones.getLast());
    }

    private static int[] square(Cage cage, Matrix4fc frame, float radius) {
        float[][] corners = {{1, 1}, {1, -1}, {-1, -1}, {-1, 1}};
        return Loft.reversed(cage.ring(
                4, i -> frame.transformPosition(new Vector3f(0, corners[i][0], corners[i][1]).mul(CORNER * radius))));
    }
}
