package maquette.api.mask;

/** A mask made ready for one figure. Points and texels alike are asked here, from many threads at once. */
@FunctionalInterface
public interface Field {

    /** The weight at a sample, which it must neither keep nor move. It is clamped to lie from 0 to 1. */
    float at(Sample sample);
}
