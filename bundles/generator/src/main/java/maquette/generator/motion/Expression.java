package maquette.generator.motion;

import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;

/** A look on the face, as weights of ARKit shapes. */
@SuppressWarnings("ImmutableEnumChecker")
enum Expression {
    BLINK(Map.of("eyeBlink*", 1f)),
    LOOK_LEFT(Map.of("eyeLookOutLeft", 1f, "eyeLookInRight", 1f)),
    LOOK_RIGHT(Map.of("eyeLookInLeft", 1f, "eyeLookOutRight", 1f)),
    SMILE(Map.of("mouthSmile*", 0.9f, "cheekSquint*", 0.35f)),
    JOY(Map.of("mouthSmile*", 0.9f, "cheekSquint*", 0.4f, "jawOpen", 0.45f, "browInnerUp", 0.2f, "browOuterUp*", 0.5f)),
    SMIRK(Map.of("mouthSmileLeft", 0.85f, "mouthSmileRight", 0.3f, "browOuterUpLeft", 0.5f)),
    RESOLVE(Map.of("browDown*", 0.8f, "eyeSquint*", 0.35f)),
    DOUBT(Map.of("browDownRight", 0.5f, "browOuterUpLeft", 0.7f, "mouthLeft", 0.35f, "eyeLookUp*", 0.45f));

    private final SortedMap<String, Float> shapes = new TreeMap<>();

    /** A star stands for both sides. */
    Expression(Map<String, Float> weights) {
        weights.forEach((shape, weight) -> {
            shapes.put(shape.replace("*", "Left"), weight);
            shapes.put(shape.replace("*", "Right"), weight);
        });
    }

    Map<String, Float> shapes() {
        return shapes;
    }

    /** Every shape that some expression uses, in alphabetical order. */
    static List<String> allShapes() {
        return Stream.of(values())
                .flatMap(look -> look.shapes.keySet().stream())
                .distinct()
                .sorted()
                .toList();
    }
}
