package maquette.generator.head;

import java.util.Map;
import java.util.TreeMap;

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
