package maquette.generator.head;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import maquette.generator.Hull;
import maquette.generator.cage.Cage;
import maquette.generator.cage.Chart;
import maquette.generator.cage.Loft;
import maquette.generator.plan.Seams;
import maquette.generator.plan.Skeletons;
import maquette.generator.plan.Slot;
import maquette.generator.trim.Ears;
import maquette.generator.trim.Horns;
import maquette.mesh.Figure;
import maquette.mesh.Vectors;
import maquette.testing.Checkout;
import org.joml.Vector3f;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class HeadsTest {
    private static final Figure EARS = Ears.NONE.part(2);
    private static final Figure HORNS = Horns.NONE.part(2);
    private static final Figure NECK = neck(2);

    /** A stump that closes the neck's seam. */
    private static Figure neck(int level) {
        var cage = new Cage();
        var loft = new Loft(cage, Slot.SKIN);
        loft.cap(
                loft.extrude(Loft.reversed(cage.ring(Seams.NECK)), at -> at.sub(0, 0.03f, 0), Chart.WHOLE),
                3,
                Chart.WHOLE);
        return cage.subdivided(level).figure("neck", Skeletons.SPINE);
    }

    private static List<String> faults(Species species, Map<String, Float> weights) {
        return Hull.of(weights, Sitter.of(species).head(), EARS, HORNS, NECK).faults();
    }

    @ParameterizedTest
    @EnumSource
    void closesOnItsSeamsAtEveryLevel(Species species) {
        assertThat(faults(species, Map.of())).isEmpty();
        for (int level : species == Species.REPTILE || Checkout.count(0, 1) > 0 ? List.of(1, 3) : List.of(1)) {
            Hull hull = Hull.of(Heads.head(species, level), Ears.NONE.part(level), Horns.NONE.part(level), neck(level));
            assertThat(hull.faults()).as("level %d", level).isEmpty();
        }
    }

    @ParameterizedTest
    @EnumSource
    void staysSoundAtTheEndsOfItsSliders(Species species) {
        var ends = new ArrayList<Map<String, Float>>();
        Heads.SLIDERS.forEach(slider -> ends.addAll(List.of(Map.of(slider, -1f), Map.of(slider, 1f))));
        Heads.TYPES.forEach(type -> ends.add(Map.of(type, 1f)));
        Collections.shuffle(ends, new Random(species.name().hashCode()));
        for (Map<String, Float> weights : ends.subList(0, Checkout.count(4, ends.size()))) {
            assertThat(faults(species, weights)).as("%s", weights).isEmpty();
        }
    }

    @ParameterizedTest
    @EnumSource
    void randomFacesAreSoundAndKeepTheirTeethAndEyesInside(Species species) {
        Sitter sitter = Sitter.of(species);
        for (int seed = 0; seed < Checkout.count(2, 40); seed++) {
            var random = new SplittableRandom(seed);
            var weights = new HashMap<String, Float>();
            Heads.SLIDERS.forEach(slider ->
                    weights.put(slider, (float) Math.clamp(random.nextGaussian(0, 0.4), -1, 1)));
            weights.put(Heads.TYPES.get(seed % Heads.TYPES.size()), 1f);
            assertThat(faults(species, weights)).as("seed %d", seed).isEmpty();
            assertThat(sitter.seen(sitter.teeth(), "teeth", weights))
                    .as("seed %d", seed)
                    .hasSizeLessThan(60);
            assertThat(sitter.seen(sitter.eyes(), "pupil", weights))
                    .as("seed %d", seed)
                    .hasSizeGreaterThan(80);
        }
    }

    @ParameterizedTest
    @EnumSource
    void noShapeMovesTheScalpOrTheSeams(Species species) {
        Figure head = Sitter.of(species).head();
        var everything = new HashMap<String, Float>();
        head.shapeNames().forEach(name -> everything.put(name, 1f));
        assertThat(Hull.of(everything, head, EARS, HORNS, NECK).openEdges()).isEmpty();
        float[] shaped = Sitter.shaped(head, everything);
        for (int point = 0; point < head.points().count(); point++) {
            Vector3f at = head.points().position(point, new Vector3f());
            if (at.y > 1.563f + 0.75f * at.z && at.y > 1.5f) {
                assertThat(Vectors.get(shaped, point, new Vector3f())).isEqualTo(at);
                assertThat(Math.abs(Cranium.FIELD.distance(at))).isLessThan(5e-4f);
            }
        }
    }

    @ParameterizedTest
    @EnumSource
    void hasEverySliderAndRegion(Species species) {
        Sitter sitter = Sitter.of(species);
        assertThat(Heads.SLIDERS).hasSizeGreaterThanOrEqualTo(24);
        assertThat(sitter.parts().stream().flatMap(part -> part.shapeNames().stream()))
                .containsAll(Heads.SLIDERS)
                .containsAll(Heads.TYPES);
        assertThat(sitter.head().points().regions())
                .containsKeys("lips", "nose", "muzzle", "cheeks", "eyelids", "eyes", "mouth", "chin", "brow")
                .allSatisfy((name, weights) -> assertThat(IntStream.range(0, weights.length)
                                .filter(point -> weights[point] > 0.5f)
                                .count())
                        .as(name)
                        .isGreaterThan(10));
    }
}
