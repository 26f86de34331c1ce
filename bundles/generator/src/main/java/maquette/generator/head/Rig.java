package maquette.generator.head;

import static maquette.generator.clay.Ease.step;
import static maquette.generator.head.HeadSpace.at;

import java.util.List;
import java.util.Map;
import maquette.generator.cage.Armature;
import maquette.generator.cage.Cage;
import maquette.generator.plan.Skeletons;
import org.joml.Vector3fc;

/** The joints of the jaw and the eyes, for engines that turn bones in place of blending shapes, and the skin weights. */
record Rig(Anatomy anatomy) {

    Armature armature() {
        return Skeletons.SPINE
                .with("jaw", "head", HeadSpace.toFigure(Anatomy.HINGE))
                .withPair("eye.L", "head", HeadSpace.toFigure(anatomy.eye().centre()));
    }

    void weigh(Cage cage, List<Site> sites) {
        for (int point = 0; point < sites.size(); point++) {
            for (Map.Entry<String, Float> weight : weights(sites.get(point)).entrySet()) {
                if (weight.getValue() > 0) {
                    cage.set(Cage.JOINT + weight.getKey(), weight.getValue(), point);
                }
            }
        }
    }

    private Map<String, Float> weights(Site site) {
        Vector3fc at = site.at();
        if (site.tissue() == Tissue.EYEBALL) {
            return Map.of(at.x() > 0 ? "eye.L" : "eye.R", 1f);
        }
        // The head's share begins higher at the nape than under the chin.
        float neck = step(
                -92,
                -146,
                at.y() + 0.55f * Math.max(at.z() - 28, 0) + 0.3f * Math.min(at.z(), 0) * step(-146, -100, at.y()));
        float jaw = new Jaw(anatomy).share(site) * site.freedom();
        return Map.of("neck", neck, "head", (1 - neck) * (1 - jaw), "jaw", (1 - neck) * jaw);
    }
}
