package maquette.api.mask;

/** A mask made ready for one figure. Points and texels alike are asked here, from many threads at once. */
@FunctionalInterface
public interface Field {

    /** The weight at a sample, which it must neither keep nor move. It is clamped to lie from 0 to 1. */
    float at(Sample sample);

    /** The weight of a whole triangle, if it is cheap to know that it has but one, or else NaN. It only saves time. */
    default float over(int triangle) {
        return Float.NaN;
    }

    /** The field for the samples of one triangle. One that is made of others leaves out those that do nothing there. */
    default Field on(int triangle) {
        float weight = over(triangle);
        return Float.isNaN(weight) ? this : new Even(weight);
    }

    /** The same weight everywhere. */
    record Even(float weight) implements Field {
        @Override
        public float at(Sample sample) {
            return weight;
        }

        @Override
        public Field on(int triangle) {
            return this;
        }
    }
}
