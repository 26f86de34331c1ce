package maquette.api.mask;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.UnaryOperator;

/**
 * A field from 0 to 1 over a surface, as plain data: it means the same whichever types are installed.
 *
 * @param type the name of a {@link MaskType}
 * @param parameters in order of name; one that is left out has its default
 */
public record Mask(String type, Map<String, Value> parameters) {
    /** How deep masks may lie inside one another. */
    public static final int MOST_DEPTH = 16;

    public Mask {
        parameters = Collections.unmodifiableMap(new TreeMap<>(parameters));
    }

    public static Mask of(String type) {
        return new Mask(type, Map.of());
    }

    public Mask with(String name, Value value) {
        var changed = new TreeMap<>(parameters);
        changed.put(name, value);
        return new Mask(type, changed);
    }

    public Mask with(String name, float amount) {
        return with(name, new Value.Amount(amount));
    }

    public Mask with(String name, String text) {
        return with(name, new Value.Text(text));
    }

    public Mask with(String name, Mask... masks) {
        return with(name, new Value.Nested(List.of(masks)));
    }

    /** Replaces every value, at any depth, but for the nested masks themselves. */
    public Mask map(UnaryOperator<Value> change) {
        var changed = new TreeMap<>(parameters);
        changed.replaceAll((_, value) -> value instanceof Value.Nested(List<Mask> masks)
                ? new Value.Nested(masks.stream().map(mask -> mask.map(change)).toList())
                : change.apply(value));
        return new Mask(type, changed);
    }
}
