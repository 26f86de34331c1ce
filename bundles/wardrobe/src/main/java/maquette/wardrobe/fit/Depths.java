package maquette.wardrobe.fit;

import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import maquette.mesh.Anchors;
import maquette.mesh.IntList;

/**
 * Finds the cloth that the next garment must stay clear of. One garment may slide off what it covers, but hardly two, so
 * what lies under two is left out. Otherwise the work of dressing would grow with the square of the garments.
 */
final class Depths {
    private final BitSet underOne = new BitSet();
    private final BitSet underTwo = new BitSet();

    /** Notes the cloth that a garment lies over. */
    void add(Overhead overhead) {
        int[] points = overhead.underlay().points();
        for (int index = 0; index < points.length; index++) {
            if (overhead.places()[index] != null) {
                (underOne.get(points[index]) ? underTwo : underOne).set(points[index]);
            }
        }
    }

    /** One underlay for what is left of all the deep garments, and then one for each of the others. */
    Stream<Underlay> underlays(List<Worn> garments, float[] positions, Skin skin) {
        Map<Boolean, List<Worn>> byDepth = garments.stream()
                .filter(Worn::isClothing)
                .collect(Collectors.partitioningBy(
                        worn -> !underTwo.get(worn.first(), worn.end()).isEmpty()));
        return Stream.concat(
                        Stream.of(byDepth.getOrDefault(true, List.of())),
                        byDepth.getOrDefault(false, List.of()).stream().map(List::of))
                .map(group -> underlay(group, positions, skin))
                .filter(underlay -> underlay.triangles().length > 0);
    }

    private Underlay underlay(List<Worn> garments, float[] positions, Skin skin) {
        var anchors = new Anchors.Builder();
        var triangles = new IntList();
        for (Worn worn : garments) {
            anchors.add(worn.anchors(), point -> underTwo.get(point) ? Anchors.GONE : point);
            Fabric fabric = worn.cut().fabric();
            for (int at = 0; at < fabric.triangles().length; at++) {
                if (fabric.hasCorner(at / 3, point -> !underTwo.get(worn.first() + point))) {
                    triangles.add(worn.first() + fabric.triangles()[at]);
                }
            }
        }
        return Underlay.of(triangles.toArray(), anchors.build().cloth(), positions, skin);
    }
}
