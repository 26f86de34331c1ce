package maquette.generator.clothes;

import maquette.generator.clay.Ease;
import maquette.mesh.Place;
import org.joml.Vector3fc;

/**
 * A place on the skin, with the measures that patterns are drawn in. Both sides of the body measure alike.
 *
 * @param arm how much it belongs to an arm, from 0 to 1
 * @param leg how much it belongs to a leg
 * @param limb where it lies on the limb that moves it most
 */
record Spot(Place place, Vector3fc at, float arm, float leg, Limb.Bearing limb) {
    /** Where the trunk's upright axis stands. */
    static final float AXIS_Z = -0.01f;

    /** Metres from the middle. */
    float side() {
        return Math.abs(at.x());
    }

    /** Metres before the trunk's axis. */
    float depth() {
        return at.z() - AXIS_Z;
    }

    /** 1 on the front of the trunk and 0 on its back. */
    float front() {
        return Ease.step(-0.04f, 0.04f, depth());
    }

    /** Radians round the trunk from the front. */
    float angle() {
        return (float) Math.atan2(side(), depth());
    }

    /** Metres above the floor, except that arms count as raised, so that no level cut meets them. */
    float height() {
        return at.y() + Math.max(sleeve() - 0.4f, 0);
    }

    /** How far it is along an arm; 0 elsewhere. */
    float sleeve() {
        return limb.along() * Ease.step(0.3f, 0.8f, arm);
    }

    /** How far it is along a leg; 0 elsewhere. */
    float inseam() {
        return limb.along() * Ease.step(0.3f, 0.8f, leg);
    }
}
