package maquette.generator.head;

import java.util.function.ToDoubleFunction;
import maquette.generator.clay.Ease;
import org.joml.Quaternionf;
import org.joml.Quaternionfc;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** How a shape moves each site, in head space. It serves every part of a head, so that all move together. */
@FunctionalInterface
interface Move {

    /** A new vector. */
    Vector3f of(Site site);

    /** One direction, by a weight. */
    static Move push(Vector3fc way, ToDoubleFunction<Site> weight) {
        return site -> way.mul((float) weight.applyAsDouble(site), new Vector3f());
    }

    /** Growth about a centre, by a share along each axis. */
    static Move grow(Vector3fc centre, float x, float y, float z) {
        return site -> site.at().sub(centre, new Vector3f()).mul(x, y, z);
    }

    /** A turn about a centre, by degrees about an axis. */
    static Move turn(Vector3fc centre, Vector3fc axis, float degrees) {
        Quaternionfc rotation = new Quaternionf().fromAxisAngleDeg(axis, degrees);
        return site -> site.at()
                .sub(centre, new Vector3f())
                .rotate(rotation)
                .add(centre)
                .sub(site.at());
    }

    default Move by(ToDoubleFunction<Site> weight) {
        return site -> {
            float share = (float) weight.applyAsDouble(site);
            return share == 0 ? new Vector3f() : of(site).mul(share);
        };
    }

    default Move plus(Move other) {
        return site -> of(site).add(other.of(site));
    }

    default Move mirrored() {
        return site -> of(site.mirrored()).mul(-1, 1, 1);
    }

    default Move onBothSides() {
        return plus(mirrored());
    }

    default Move on(Tissue tissue) {
        return by(site -> site.tissue() == tissue ? 1 : 0);
    }

    /** Kept to flesh, and away from the eyeballs. */
    default Move inFlesh() {
        return by(site -> site.fleshy() ? site.clearance() : 0);
    }

    /** Fades over the whole cheek towards the eye: flesh that rose against a short fade would heap into a ridge. */
    default Move inCheek() {
        return by(site -> site.fleshy() ? Ease.step(Eye.LID_THICKNESS + 1, 44, site.eyeGap()) : 0);
    }
}
