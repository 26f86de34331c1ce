package maquette.generator.head;

import java.util.Map;
import java.util.TreeMap;

import static maquette.generator.head.HeadSpace.at;
import static maquette.generator.head.HeadSpace.oval;
import static maquette.generator.head.HeadSpace.ridge;
import static maquette.generator.clay.Ease.bell;
import static maquette.generator.clay.Ease.mix;
import static maquette.generator.clay.Ease.step;
import static org.joml.Math.cos;
import static org.joml.Math.sin;
import static org.joml.Math.toRadians;

/** A shape that is a weighted sum of others. */
record Blend(String name, Map<String, Float> weights) {

    Blend(String name) {
        this(name, Map.of());
    }

    Blend with(String shape, float weight) {
        var more = new TreeMap<>(weights);
        more.put(shape, weight);
        return new Blend(name, more);
    }

    Blend withPair(String shape, float weight) {
        return with(shape + "Left", weight).with(shape + "Right", weight);
    }
}
