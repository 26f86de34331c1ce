package maquette.api.mask;

/** A mask made ready for one figure. Points and texels alike are asked here, from many threads at once. */
@FunctionalInterface
public interface Field {

    /** The weight at a sample, which it must neither keep nor move. It is clamped to lie from 0 to 1. */
    float at(Sample sample);

    /**
     * The field for the samples of one triangle, which only saves time: an {@link Even} one, if it is cheap to know that
     * they have but one weight. One that is made of others leaves out those that do nothing there.
     */
    default Field on(int triangle) {
        return this;
    }

    /** The same weight everywhere. */
    record Even(float weight) implements Field {
        @Override
        public float at(Sample sample) {
            return weight;
        }
    }
}
