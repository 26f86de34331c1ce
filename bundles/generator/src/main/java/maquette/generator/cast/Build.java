package maquette.generator.cast;

import java.util.List;
import java.util.Map;

/**
 * A kind of figure that reads at a glance: body types and proportions that agree.
 *
 * @param stature its height against the average
 */
record Build(double stature, Map<String, Double> shapes) {
    static final Build ELDER =
            new Build(0.95, Map.of("aged", 0.95, "legLength", -0.2, "neckLength", -0.3, "handSize", 0.2));

    static final List<Build> ALL = List.of(
            new Build(1.00, Map.of("muscular", 0.2, "legLength", 0.15, "headSize", 0.15)),
            new Build(0.97, Map.of("heavy", 0.8, "legLength", -0.3, "headSize", 0.15, "handSize", 0.2)),
            new Build(
                    1.06,
                    Map.of("slim", 0.75, "legLength", 0.55, "armLength", 0.3, "neckLength", 0.45, "footSize", 0.2)),
            new Build(
                    0.95,
                    Map.of(
                            "cartoon",
                            0.7,
                            "headSize",
                            0.85,
                            "handSize",
                            0.45,
                            "footSize",
                            0.5,
                            "legLength",
                            -0.3,
                            "torsoLength",
                            -0.25)),
            new Build(
                    1.07,
                    Map.of(
                            "muscular",
                            0.85,
                            "shoulderWidth",
                            0.35,
                            "handSize",
                            0.4,
                            "legLength",
                            0.15,
                            "footSize",
                            0.2)),
            ELDER,
            new Build(0.95, Map.of("slim", 0.35, "cartoon", 0.2, "headSize", 0.35, "legLength", 0.1)),
            new Build(
                    0.94,
                    Map.of(
                            "stocky",
                            0.85,
                            "legLength",
                            -0.65,
                            "headSize",
                            0.5,
                            "handSize",
                            0.55,
                            "footSize",
                            0.45,
                            "neckLength",
                            -0.3)),
            new Build(1.02, Map.of("muscular", 0.45, "slim", 0.25, "legLength", 0.35, "headSize", 0.1)),
            new Build(0.97, Map.of("heavy", 0.35, "cartoon", 0.15, "headSize", 0.35)));
}
