package maquette.mask;

import java.util.Map;
import maquette.api.Failure;
import maquette.api.mask.Field;
import maquette.api.mask.Mask;
import maquette.api.mask.MaskType;
import maquette.api.mask.Sample;
import maquette.api.omnipoint.Locator;

/** Turns a mask, and those within it, into a field on one figure. */
record Evaluation(Map<String, MaskType> types, Subject subject, Locator locator, Gallery gallery) {

    Field field(Mask mask, int depth) {
        if (depth > Mask.MOST_DEPTH) {
            throw new Failure("masks lie more than " + Mask.MOST_DEPTH + " deep inside one another");
        }
        MaskType type = types.get(mask.type());
        if (type == null) {
            throw new Failure("the mask type \"" + mask.type() + "\" is not installed. " + Choices.of(types.keySet()));
        }
        Field field = type.field(CheckedArguments.of(mask, type.description(), this, depth));
        return new Clamped(field);
    }

    private record Clamped(Field field) implements Field {
        @Override
        public float at(Sample sample) {
            return clamp(field.at(sample));
        }

        @Override
        public Field on(int triangle) {
            Field local = field.on(triangle);
            if (local instanceof Even(float weight)) {
                return weight == clamp(weight) ? local : new Even(clamp(weight));
            }
            return local instanceof Clamped ? local : new Clamped(local);
        }

        private static float clamp(float weight) {
            return weight > 0 ? weight < 1 ? weight : 1 : 0;
        }
    }
}
