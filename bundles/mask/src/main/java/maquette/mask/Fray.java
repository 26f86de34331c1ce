package maquette.mask;

import java.util.List;
import maquette.api.mask.Arguments;
import maquette.api.mask.Field;
import maquette.api.mask.Mask;
import maquette.api.mask.MaskType;
import maquette.api.mask.Parameter;
import maquette.api.mask.Parameter.Kind;
import maquette.api.mask.Sample;
import maquette.api.mask.Value;
import org.osgi.service.component.annotations.Component;

/** A soft mask made crisp, with an edge that a pattern breaks up, as hairs do where two colours of a coat meet. */
@Component
public final class Fray implements MaskType {
    private static final Parameter MASK = Parameter.required("mask", "Mask", Kind.MASK);
    private static final Parameter PATTERN =
            Parameter.of("pattern", "Pattern", Kind.MASK, new Value.Nested(List.of(Mask.of("fur"))));
    private static final Parameter AMOUNT = Parameter.share("amount", "Amount", 0.5f);
    private static final Parameter SOFTNESS = Parameter.share("softness", "Softness", 0.4f);

    @Override
    public Description description() {
        return Description.of("fray", "Frayed edge", MASK, PATTERN, AMOUNT, SOFTNESS);
    }

    @Override
    public boolean isLocal(Mask mask) {
        return true;
    }

    @Override
    public Field field(Arguments arguments) {
        return new Frayed(
                arguments.fields(MASK).getFirst(),
                arguments.fields(PATTERN).getFirst(),
                arguments.number(AMOUNT),
                arguments.number(SOFTNESS) / 2);
    }

    private record Frayed(Field inner, Field pattern, float amount, float half) implements Field {
        @Override
        public float at(Sample sample) {
            float weight = inner.at(sample);
            // The shift dies away towards 0 and 1, so that no pattern shows away from the edge.
            float most = 4 * amount * weight * (1 - weight);
            boolean settled = most == 0 || Math.abs(weight - 0.5f) >= half + most / 2;
            return Ramp.up(0.5f - half, 0.5f + half, settled ? weight : weight + most * (pattern.at(sample) - 0.5f));
        }

        @Override
        public Field on(int triangle) {
            Field local = inner.on(triangle);
            return local instanceof Even(float weight) && (weight == 0 || weight == 1)
                    ? local
                    : new Frayed(local, pattern.on(triangle), amount, half);
        }
    }
}
