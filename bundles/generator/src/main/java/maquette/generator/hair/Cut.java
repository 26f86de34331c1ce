package maquette.generator.hair;

import java.util.ArrayList;
import java.util.List;
import java.util.random.RandomGenerator;

/**
 * How the locks of one layer are shaped.
 *
 * @param thickness of a lock, above its flow
 * @param taper the share of a lock's length that narrows to its tip
 * @param ragged the share of their length by which locks may differ
 * @param wave how far a lock swings to either side, in its own widths
 */
record Cut(float thickness, float taper, float ragged, float wave) {
    /** Neighbours overlap by this much, so that nothing shows between them. */
    private static final float OVERLAP = 1.5f;

    /** Locks of uneven width that together cover a flow. */
    List<Lock> locks(Flow flow, int count, RandomGenerator random) {
        float[] borders = new float[count + 1];
        for (int i = 1; i <= count; i++) {
            borders[i] = borders[i - 1] + random.nextFloat(0.6f, 1.4f);
        }
        var locks = new ArrayList<Lock>();
        for (int i = 0; i < count; i++) {
            float middle = (borders[i] + borders[i + 1]) / 2 / borders[count];
            float reach = OVERLAP * (borders[i + 1] - borders[i]) / 2 / borders[count];
            float length = 1 - ragged * (i % 2 + random.nextFloat()) / 2;
            float fullness = random.nextFloat(0.8f, 1.2f);
            locks.add(new Lock(flow, this, middle, reach, length, fullness));
        }
        return locks;
    }
}
