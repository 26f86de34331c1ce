package maquette.generator.head;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import maquette.mesh.Figure;
import maquette.mesh.FloatList;
import maquette.mesh.Shape;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ExpressionsTest {
    private static final String PAIRED = """
            eyeBlink eyeLookDown eyeLookIn eyeLookOut eyeLookUp eyeSquint eyeWide browDown browOuterUp cheekSquint
            noseSneer jaw mouth mouthSmile mouthFrown mouthDimple mouthStretch mouthPress mouthLowerDown mouthUpperUp""";
    private static final String SINGLE = """
            jawForward jawOpen mouthClose mouthFunnel mouthPucker mouthRollLower mouthRollUpper mouthShrugLower
            mouthShrugUpper browInnerUp cheekPuff tongueOut""";
    private static final String EYEBALL = ".*";

    private static List<String> words(String text) {
        return List.of(text.split("\\s+"));
    }

    /** A shape's offsets over all the parts. */
    private static float[] offsets(Sitter sitter, String name) {
        var all = new FloatList();
        for (Figure part : sitter.parts()) {
            float[] shaped = Sitter.shaped(part, Map.of(name, 1f));
            IntStream.range(0, shaped.length)
                    .forEach(i -> all.add(shaped[i] - part.points().positions()[i]));
        }
        return all.toArray();
    }

    private static double dot(float[] a, float[] b) {
        double sum = 0;
        for (int i = 0; i < a.length; i++) {
            sum += a[i] * b[i];
        }
        return sum;
    }

    private static double meanX(List<Vector3f> places) {
        return places.stream().mapToDouble(at -> at.x).average().orElseThrow();
    }

    @Test
    void namesAreThoseOfArKit() {
        var names = new ArrayList<>(words(SINGLE));
        words(PAIRED).forEach(name -> names.addAll(List.of(name + "Left", name + "Right")));
        assertThat(Heads.EXPRESSIONS).hasSize(52).containsExactlyInAnyOrderElementsOf(names);
    }

    @ParameterizedTest
    @EnumSource
    void aBlinkHidesItsOwnEyeball(Species species) {
        Sitter sitter = Sitter.of(species);
        List<Vector3f> open = sitter.seen(sitter.eyes(), EYEBALL, Map.of());
        assertThat(open).hasSizeGreaterThan(1200);
        assertThat(sitter.seen(sitter.eyes(), EYEBALL, Map.of("eyeBlinkLeft", 1f)))
                .containsExactlyElementsOf(open.stream().filter(at -> at.x < 0).toList());
        assertThat(sitter.seen(sitter.eyes(), EYEBALL, Map.of("eyeBlinkLeft", 1f, "eyeBlinkRight", 1f)))
                .isEmpty();
    }

    @ParameterizedTest
    @EnumSource
    void aClosingLidNeverSinksIntoTheBall(Species species) {
        Sitter sitter = Sitter.of(species);
        List<Vector3f> before = sitter.seen(sitter.eyes(), EYEBALL, Map.of());
        for (float weight : new float[] {0.25f, 0.5f, 0.75f}) {
            List<Vector3f> after =
                    sitter.seen(sitter.eyes(), EYEBALL, Map.of("eyeBlinkLeft", weight, "eyeBlinkRight", weight));
            assertThat(new HashSet<>(before).containsAll(after))
                    .as("at %s", weight)
                    .isTrue();
            assertThat(after).hasSizeLessThan(before.size());
            before = after;
        }
    }

    @ParameterizedTest
    @EnumSource
    void theJawOpensOnTeethAndTheLipsCloseOverThem(Species species) {
        Sitter sitter = Sitter.of(species);
        assertThat(sitter.seen(sitter.teeth(), "teeth", Map.of())).hasSizeLessThan(30);
        assertThat(sitter.seen(sitter.teeth(), "teeth", Map.of("jawOpen", 1f))).hasSizeGreaterThan(150);
        assertThat(sitter.seen(sitter.teeth(), "tongue", Map.of("jawOpen", 1f))).hasSizeGreaterThan(50);
        assertThat(sitter.seen(sitter.teeth(), "teeth", Map.of("jawOpen", 1f, "mouthClose", 1f)))
                .hasSizeLessThan(30);
        assertThat(sitter.seen(sitter.teeth(), "tongue", Map.of("tongueOut", 1f)))
                .hasSizeGreaterThan(80);
    }

    @ParameterizedTest
    @EnumSource
    void theLeftEyeLooksOutToTheLeft(Species species) {
        Sitter sitter = Sitter.of(species);
        double ahead = meanX(sitter.seen(sitter.eyes(), "pupil", Map.of()));
        assertThat(meanX(sitter.seen(sitter.eyes(), "pupil", Map.of("eyeLookOutLeft", 1f))))
                .isGreaterThan(ahead);
    }

    @ParameterizedTest
    @EnumSource
    void eachSidedShapeMovesItsOwnSide(Species species) {
        Figure head = Sitter.of(species).head();
        for (Shape shape : head.shapes()) {
            String name = shape.name();
            if (name.matches(".*(Left|Right)")) {
                // The jaw and the mouth go to their side as a whole. The rest act on it.
                boolean slides = name.matches("(jaw|mouth)(Left|Right)");
                double leftward = 0;
                double total = 0;
                for (int point : shape.offsets().indices()) {
                    Vector3f offset = shape.offsets().at(point, new Vector3f());
                    leftward += slides ? offset.x : Math.signum(head.points().positions()[3 * point]) * offset.length();
                    total += offset.length();
                }
                assertThat((name.endsWith("Left") ? leftward : -leftward) / total)
                        .as(name)
                        .isGreaterThan(0.75);
            }
        }
    }

    @ParameterizedTest
    @EnumSource
    void noTwoShapesAreAlike(Species species) {
        List<String> names = Stream.concat(Heads.EXPRESSIONS.stream(), Heads.VISEMES.stream())
                .toList();
        List<float[]> shapes =
                names.stream().map(name -> offsets(Sitter.of(species), name)).toList();
        double[] squares =
                shapes.stream().mapToDouble(shape -> dot(shape, shape)).toArray();
        for (int a = 0; a < names.size(); a++) {
            assertThat(squares[a]).as(names.get(a)).isGreaterThan(1e-4);
            for (int b = 0; b < a; b++) {
                double apart = squares[a] + squares[b] - 2 * dot(shapes.get(a), shapes.get(b));
                assertThat(Math.sqrt(apart / Math.max(squares[a], squares[b])))
                        .as("%s and %s", names.get(a), names.get(b))
                        .isGreaterThan(0.2);
            }
        }
    }
}
