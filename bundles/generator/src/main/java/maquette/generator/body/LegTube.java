package maquette.generator.body;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.IntToDoubleFunction;
import maquette.generator.cage.Cage;
import maquette.generator.cage.Chart;
import maquette.generator.cage.Loft;
import maquette.generator.plan.Slot;

/** Grows a left leg from a ring that turns from the front by the inside. */
final class LegTube {
    /** Where along a leg its first ring usually stands. */
    static final float FIRST_STATION = 0.26f;

    static final float WIDENING = 1.1f;

    private static final Chart LEG = Slot.LEGS.cell().part(0.78f, 0.25f, 0.52f, 1);
    private static final Chart FOOT = Slot.LEGS.cell().part(1, 0.25f, 0.81f, 0.70f);

    private LegTube() {}

    static double turn(int spoke) {
        return (double) -spoke / LegForm.EDGES;
    }

    /** Each spoke says where the first ring crosses it, and the thigh's other rings make room. */
    static void grow(Loft loft, LegForm leg, int[] root, IntToDoubleFunction first) {
        Cage cage = loft.cage();
        int start = cage.pointCount();
        var rings = new ArrayList<>(List.of(root, ring(cage, leg, FIRST_STATION, first)));
        for (float station : leg.foot().stations()) {
            rings.add(ring(cage, leg, station, first));
        }
        // The cut in the chart runs down the inside.
        Tubes.even(loft, rings.stream().map(ring -> Loft.rotated(ring, 2)).toList(), LEG);
        leg.foot().loft(loft, rings.getLast(), FOOT);
        cage.weigh(Map.of(leg.leg().joint("upperLeg"), 1f), cage.pointsFrom(start));
    }

    private static int[] ring(Cage cage, LegForm leg, float station, IntToDoubleFunction first) {
        float crowding = Math.max(1 - station, 0) / (1 - FIRST_STATION);
        return cage.ring(LegForm.EDGES, spoke -> {
            float shift = (float) first.applyAsDouble(spoke) - FIRST_STATION;
            return leg.at(station + crowding * shift, turn(spoke), WIDENING);
        });
    }
}
