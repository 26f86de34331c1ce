package maquette.generator.head;

import static maquette.generator.clay.Ease.bell;
import static maquette.generator.clay.Ease.step;
import static maquette.generator.head.HeadSpace.at;

import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import maquette.generator.cage.Cage;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** The regions of a head's skin, and the shading that is baked into it. */
final class Complexion {
    /** The channel that says how far a point is inside a nostril. */
    static final String NOSTRIL = "nostril";

    private static final Vector3fc LASH = new Vector3f(0.012f, 0.01f, 0.012f);
    private static final Vector3fc LOWER_LASH = new Vector3f(0.6f, 0.42f, 0.42f);
    private static final Vector3fc CREASE = new Vector3f(0.74f, 0.64f, 0.64f);
    private static final Vector3fc HOLLOW = new Vector3f(0.16f, 0.06f, 0.06f);
    private static final Vector3fc THROAT = new Vector3f(0.12f, 0.02f, 0.03f);

    private final Anatomy anatomy;
    private final Vector3fc noseTip;

    private final Vector3fc brow;

    Complexion(Anatomy anatomy) {
        this.anatomy = anatomy;
        noseTip = anatomy.noseTip();

        brow = anatomy.brow(0.5f);
    }

    void paint(Cage cage, List<Site> sites) {
        regions().forEach((name, brush) -> {
            float[] weights = cage.channel(Cage.REGION + name);
            for (int point = 0; point < weights.length; point++) {
                weights[point] = (float) brush.applyAsDouble(sites.get(point).onLeft());
            }
        });
        float[] nostril = cage.channel(NOSTRIL);
        for (int point = 0; point < sites.size(); point++) {
            cage.colour(shade(sites.get(point)).lerp(HOLLOW, nostril[point]), point);
        }
    }

    private Map<String, ToDoubleFunction<Site>> regions() {
        return Map.ofEntries(
                Map.entry("head", site -> step(-150, -110, site.at().y())),
                Map.entry(
                        "face", site -> site.freedom() * step(10, 50, site.at().z())),
                Map.entry(
                        "scalp",
                        site -> step(
                                        6,
                                        -6,
                                        Cranium.belowScalp(
                                                site.at().y(), site.at().z()))
                                * step(-80, -60, site.at().y())),
                Map.entry("brow", site -> site.within(brow, 50, 22, 45)),
                Map.entry(
                        "eyes", site -> step(0, 0.45f, site.within(anatomy.eye().front(), 44, 36, 44))),
                Map.entry(
                        "eyelids",
                        site -> site.tissue() == Tissue.LID ? step(1, 6, site.loop()) * Lids.upper(site.angle()) : 0),
                Map.entry("cheeks", site -> site.tissue() == Tissue.LIP ? 0 : site.within(anatomy.cheek(), 38, 30, 45)),
                Map.entry("chin", site -> site.lower() * site.within(anatomy.chin(), 40 + 16 * anatomy.snout())),
                Map.entry("nose", this::nose),
                Map.entry("muzzle", this::muzzle),
                Map.entry("lips", site -> site.tissue() == Tissue.LIP ? lips(site) : 0),
                Map.entry(
                        "mouth", site -> site.tissue() == Tissue.LIP ? step(Lips.MEETING, Lips.BAG, site.loop()) : 0));
    }

    private float nose(Site site) {
        if (!anatomy.furred()) {
            return site.within(noseTip, anatomy.nose().halfWidth() + 8, 26, 30);
        }
        return site.tissue() == Tissue.NOSE ? step(1.5f, 2.5f, site.loop()) : 0;
    }

    /** An animal's lips are a thin line. */
    private float lips(Site site) {
        return anatomy.snout() == 0 ? Lips.RED.at(site.loop()) : step(6, 8, site.loop());
    }

    /** Round the mouth and under the jaw, fading down the throat. */
    private float muzzle(Site site) {
        Vector3fc at = site.at();
        float underside = step(0.5f, 0.62f, site.lower()) * step(18, 36, at.z());
        return Math.max(step(5, -5, anatomy.coat().muzzle().distance(at)), underside) * step(-150, -120, at.y());
    }

    private Vector3f shade(Site site) {
        var colour = new Vector3f(1);
        if (site.tissue() == Tissue.LID) {
            float upper = Lids.upper(site.angle());
            colour.lerp(CREASE, upper * bell(Lids.CREASE, 2, site.loop()));
            colour.lerp(LOWER_LASH.lerp(LASH, upper, new Vector3f()), Lids.LASH.at(site.loop()));
        } else if (site.tissue() == Tissue.LIP) {
            colour.lerp(HOLLOW, Lips.DARK.at(site.loop())).lerp(THROAT, step(Lips.MEETING, Lips.BAG, site.loop()));
        }
        return colour.lerp(HOLLOW, anatomy.furred() ? 0.75f * philtrum(site) : 0);
    }

    /** The line from a nose pad down to the mouth. */
    private float philtrum(Site site) {
        boolean between =
                site.above() > 0 && site.at().y() < noseTip.y() && site.at().z() > noseTip.z() - 25;
        return between ? step(1.5f, 0, Math.abs(site.at().x())) * (1 - nose(site)) : 0;
    }
}
