package maquette.mask;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import maquette.api.mask.Arguments;
import maquette.api.mask.Field;
import maquette.api.mask.Mask;
import maquette.api.mask.MaskType;
import maquette.api.mask.Parameter;
import maquette.api.mask.Parameter.Kind;
import maquette.api.mask.Sample;
import maquette.api.mask.Value;
import org.osgi.service.component.annotations.Component;

/** Several masks as one, from first to last. With none, it is empty. */
@Component
public final class Combine implements MaskType {
    private enum Mode {
        UNION,
        INTERSECT,
        SUBTRACT,
        ADD,
        MULTIPLY;

        float apply(float sum, float next) {
            return switch (this) {
                case UNION -> Math.max(sum, next);
                case INTERSECT -> Math.min(sum, next);
                case SUBTRACT -> sum * (1 - next);
                case ADD -> Math.min(1, sum + next);
                case MULTIPLY -> sum * next;
            };
        }

        /** The value that no later mask can change, so that none need be asked. */
        float settled() {
            return this == UNION || this == ADD ? 1 : 0;
        }

        /** The weight of a later mask that changes nothing. */
        float idle() {
            return this == INTERSECT || this == MULTIPLY ? 1 : 0;
        }
    }

    private static final Parameter MASKS = Parameter.of("masks", "Masks", Kind.MASKS, new Value.Nested(List.of()));
    private static final Parameter MODE = Parameter.choice(
            "mode",
            "Mode",
            Stream.of(Mode.values())
                    .map(mode -> mode.name().toLowerCase(Locale.ROOT))
                    .toArray(String[]::new));

    @Override
    public Description description() {
        return Description.of("combine", "Combine", MASKS, MODE);
    }

    @Override
    public boolean isLocal(Mask mask) {
        return true;
    }

    @Override
    public Field field(Arguments arguments) {
        List<Field> fields = arguments.fields(MASKS);
        Mode mode = Mode.valueOf(arguments.text(MODE).toUpperCase(Locale.ROOT));
        return fields.isEmpty() ? new Field.Even(0) : new Combined(mode, fields.toArray(Field[]::new));
    }

    private record Combined(Mode mode, Field[] fields) implements Field {
        @Override
        public float at(Sample sample) {
            float sum = fields[0].at(sample);
            for (int i = 1; i < fields.length && sum != mode.settled(); i++) {
                sum = mode.apply(sum, fields[i].at(sample));
            }
            return sum;
        }

        @Override
        public Field on(int triangle) {
            var kept = new Field[fields.length];
            kept[0] = fields[0].on(triangle);
            int count = 1;
            for (int i = 1; i < fields.length && !is(kept[0], mode.settled()); i++) {
                Field next = fields[i].on(triangle);
                if (is(next, 1 - mode.idle())) {
                    return new Even(mode.settled());
                } else if (count == 1 && mode != Mode.SUBTRACT && is(kept[0], mode.idle())) {
                    kept[0] = next;
                } else if (count == 1 && kept[0] instanceof Even(float sum) && next instanceof Even(float weight)) {
                    kept[0] = new Even(mode.apply(sum, weight));
                } else if (!is(next, mode.idle())) {
                    kept[count++] = next;
                }
            }
            return count == 1 ? kept[0] : new Combined(mode, Arrays.copyOf(kept, count));
        }

        private static boolean is(Field field, float weight) {
            return field instanceof Even even && even.weight() == weight;
        }
    }
}
