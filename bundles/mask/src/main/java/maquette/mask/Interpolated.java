package maquette.mask;

import maquette.api.mask.Field;
import maquette.api.mask.Sample;

/** A field that has a weight for each point. */
record Interpolated(float[] weights, int[] corners) implements Field {
    @Override
    public float at(Sample sample) {
        return sample.interpolate(weights);
    }

    @Override
    public Field on(int triangle) {
        float first = weights[corners[3 * triangle]];
        return first == weights[corners[3 * triangle + 1]] && first == weights[corners[3 * triangle + 2]]
                ? new Even(first)
                : this;
    }
}
