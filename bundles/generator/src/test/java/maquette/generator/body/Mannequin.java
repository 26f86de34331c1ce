package maquette.generator.body;

import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import maquette.generator.Hull;
import maquette.generator.cage.Cage;
import maquette.generator.cage.Chart;
import maquette.generator.cage.Loft;
import maquette.generator.plan.BodyPlan;
import maquette.generator.plan.Seams;
import maquette.generator.plan.Skeletons;
import maquette.generator.plan.Slot;
import maquette.mesh.Figure;

/** A whole skin, with a stump for a head. */
record Mannequin(Figure torso, Figure legs, Figure hands, Figure tail, Figure wings, Figure stump) {

    static Mannequin of(BodyPlan plan, Feet feet, Hands hands, Tail tail, Wings wings) {
        UnaryOperator<Figure> sized = part -> Proportions.addTo(part, plan);
        return new Mannequin(
                sized.apply(Body.torso(plan)),
                sized.apply(Body.legs(plan, feet)),
                sized.apply(Body.hands(plan, hands)),
                sized.apply(Body.tail(plan, tail)),
                sized.apply(Body.wings(plan, wings)),
                sized.apply(stump(plan.level())));
    }

    List<Figure> parts() {
        return List.of(torso, legs, hands, tail, wings, stump);
    }

    Hull hull(Map<String, Float> weights) {
        return Hull.of(weights, parts().toArray(Figure[]::new));
    }

    private static Figure stump(int level) {
        var cage = new Cage();
        var loft = new Loft(cage, Slot.SKIN);
        Chart cell = Slot.HEAD.cell();
        int[] top = loft.extrude(cage.ring(Seams.NECK), at -> at.add(0, 0.06f, 0), cell.row(0, 2));
        cage.weigh(Map.of("head", 1f), top);
        loft.cap(top, 3, cell.row(1, 2));
        return cage.subdivided(level).figure("head", Skeletons.SPINE);
    }
}
