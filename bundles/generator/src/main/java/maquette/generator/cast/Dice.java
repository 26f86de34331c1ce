package maquette.generator.cast;

import java.util.List;
import java.util.SplittableRandom;

/** The luck of one seed. Each throw has a name and depends on no other, so a new one changes none of the rest. */
record Dice(long seed) {
    /** Irrational shares of 2^64: the golden ratio's, the square root of 2's, and so on. */
    enum Stride {
        GOLDEN(0x9E3779B97F4A7C15L),
        ROOT_2(0x6A09E667F3BCC909L),
        ROOT_3(0xBB67AE8584CAA73BL),
        ROOT_6(0x7311C2812425CFA0L),
        ROOT_11(0x510E527FADE682D1L),
        ROOT_14(0xBDDD422D07E9240AL),
        ROOT_31(0x9159015A3070DD17L);

        private final long step;

        Stride(long step) {
            this.step = step;
        }
    }

    /** From 0 up to 1. */
    double uniform(String name) {
        return new SplittableRandom(new SplittableRandom(seed).nextLong() + name.hashCode()).nextDouble();
    }

    /** From 0 up to 1, and far from what the seeds before and after throw: any run of seeds covers the range evenly. */
    double spread(Stride stride) {
        return ((seed * stride.step) >>> 11) * 0x1p-53;
    }

    double between(String name, double least, double most) {
        return least + (most - least) * uniform(name);
    }

    /** From {@code -reach} to {@code reach}, and most often near 0. */
    double around(String name, double reach) {
        return reach * (uniform(name) - uniform(name + " again"));
    }

    boolean chance(String name, double probability) {
        return uniform(name) < probability;
    }

    /** One that is listed twice is twice as likely. */
    <T> T pick(String name, List<T> choices) {
        return choices.get((int) (uniform(name) * choices.size()));
    }

    <T> T pick(Stride stride, List<T> choices) {
        return choices.get((int) (spread(stride) * choices.size()));
    }
}
