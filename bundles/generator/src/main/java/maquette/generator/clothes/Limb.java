package maquette.generator.clothes;

import maquette.generator.clay.Ease;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** A left arm or leg, as its three joints. */
record Limb(Vector3fc root, Vector3fc middle, Vector3fc end) {

    /**
     * Where a place lies on a limb.
     *
     * @param along 0 at the shoulder or hip, 1 at the elbow or knee, 2 at the wrist or ankle
     * @param radius metres from the bones
     * @param angle radians from the front, by way of the outer side
     */
    record Bearing(float along, float radius, float angle) {}

    Bearing bearing(Vector3fc at) {
        Vector3f upper = middle.sub(root, new Vector3f());
        Vector3f lower = end.sub(middle, new Vector3f());
        Vector3f mitre = upper.normalize(new Vector3f())
                .add(lower.normalize(new Vector3f()))
                .normalize();
        float past = at.sub(middle, new Vector3f()).dot(mitre);
        Vector3f bone = past < 0 ? upper : lower;
        // Sections turn from the mitre at the middle joint until they are square to the bone.
        float mitred = past / bone.dot(mitre);
        float square = at.sub(middle, new Vector3f()).dot(bone) / bone.lengthSquared();
        float share = Ease.mix(mitred, square, Ease.step(0, 0.6f, Math.abs(mitred)));
        Vector3f spoke = at.sub(middle, new Vector3f()).fma(-share, bone);
        Vector3f outer = mitre.cross(0, 0, -1, new Vector3f());
        return new Bearing(
                1 + share, spoke.cross(bone.normalize(), new Vector3f()).length(), (float)
                        Math.atan2(spoke.dot(outer), spoke.z));
    }
}
