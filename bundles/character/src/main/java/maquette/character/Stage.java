package maquette.character;

import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One step of an evaluation, which runs again only when its inputs change. */
final class Stage<T> {
    private List<?> inputs = List.of();
    private @Nullable T result;

    T get(List<?> inputs, Supplier<T> step) {
        if (result == null || !inputs.equals(this.inputs)) {
            result = step.get();
            this.inputs = inputs;
        }
        return result;
    }
}
