package maquette.mask;

import maquette.api.mask.Arguments;
import maquette.api.mask.Field;
import maquette.api.mask.Mask;
import maquette.api.mask.MaskType;
import maquette.api.mask.Parameter;
import maquette.api.mask.Parameter.Kind;
import maquette.api.mask.Sample;
import org.osgi.service.component.annotations.Component;

/** All that another mask leaves out. */
@Component
public final class Invert implements MaskType {
    private static final Parameter MASK = Parameter.required("mask", "Mask", Kind.MASK);

    @Override
    public Description description() {
        return Description.of("invert", "Invert", MASK);
    }

    @Override
    public boolean isLocal(Mask mask) {
        return true;
    }

    @Override
    public Field field(Arguments arguments) {
        return new Inverted(arguments.fields(MASK).getFirst());
    }

    private record Inverted(Field inner) implements Field {
        @Override
        public float at(Sample sample) {
            return 1 - inner.at(sample);
        }

        @Override
        public Field on(int triangle) {
            Field local = inner.on(triangle);
            return local instanceof Even(float weight) ? new Even(1 - weight) : new Inverted(local);
        }
    }
}
