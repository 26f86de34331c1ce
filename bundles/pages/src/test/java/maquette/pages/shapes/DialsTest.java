package maquette.pages.shapes;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import maquette.api.character.Recipe;
import maquette.api.character.ShapeLayer;
import maquette.api.mask.Mask;
import org.junit.jupiter.api.Test;

class DialsTest {
    private final Dials dials = Dials.of(
            List.of(
                    "feminine",
                    "masculine",
                    "heavy",
                    "slim",
                    "faceHeavy",
                    "neckWidth",
                    "l-eye-scale-incr",
                    "l-eye-scale-decr",
                    "eyeBlinkLeft"),
            List.of("eyeBlinkLeft"),
            type -> type.equals("heavy") ? Map.of("faceHeavy", 1f, "neckWidth", 0.5f) : Map.of());

    @Test
    void namesBecomePlainGroupedSliders() {
        assertThat(dials.all())
                .extracting(dial -> dial.zone() + " " + dial.label())
                .containsExactly(
                        "BUILD Gender", "BUILD Heavy", "BUILD Slim", "TORSO Neck width", "EYES Left eye scale");
        assertThat(dials.types()).extracting(Dial::shape).containsExactly("heavy", "slim");
    }

    @Test
    void anEarsShapesArePairedAndAHeadsAreNot() {
        List<String> shapes = List.of("l-ear-shape-square", "l-ear-shape-round", "head-square", "head-round");
        assertThat(Dials.of(shapes, List.of(), _ -> Map.of()).all())
                .extracting(Dial::label)
                .containsExactly("Left ear shape square/round", "Head square", "Head round");
    }

    @Test
    void aBodyTypeMovesItsCompanionsAndLeavesNoTrace() {
        Recipe start = Recipe.EMPTY.withStrength("neckWidth", 0.25f);
        Recipe heavy = dials.withType(start, Optional.of(dial("Heavy")));
        assertThat(heavy.layers())
                .containsExactlyInAnyOrder(
                        ShapeLayer.of("neckWidth", 0.65f),
                        ShapeLayer.of("heavy", 0.8f),
                        ShapeLayer.of("faceHeavy", 0.8f));
        assertThat(dials.type(heavy)).contains(dial("Heavy"));
        assertThat(dials.withType(heavy, Optional.empty())).isEqualTo(start);
    }

    @Test
    void aPairTakesOverALayerOfEitherOfItsShapes() {
        Recipe recipe = Recipe.EMPTY.withStrength("feminine", 0.5f);
        assertThat(dial("Gender").value(recipe)).isEqualTo(-0.5f);
        assertThat(dial("Gender").with(recipe, 0.25f).layers())
                .containsExactly(ShapeLayer.of("masculine", 0.25f).withOpposite("feminine"));
    }

    @Test
    void aBorrowedRegionStaysOnTopAndIsReplacedByTheNext() {
        var belly = new Loan("Belly", Mask.of("region").with("region", "belly"));
        Recipe recipe = dial("Slim").with(belly.from(Recipe.EMPTY, "slim"), 0.5f);
        assertThat(recipe.layers()).extracting(Loan::isLoan).containsExactly(false, true);
        assertThat(dial("Slim").value(recipe)).isEqualTo(0.5f);
        assertThat(belly.from(recipe, "heavy").layers())
                .extracting(ShapeLayer::shape)
                .containsExactly("slim", "heavy");
    }

    private Dial dial(String label) {
        return dials.all().stream()
                .filter(dial -> dial.label().equals(label))
                .findFirst()
                .orElseThrow();
    }
}
