package maquette.wardrobe.fit;

import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import maquette.mesh.Anchors;
import maquette.mesh.IntList;

/**
 * Finds the cloth that the next garment must stay clear of. One garment may slide off what it covers, but hardly two, so
 * what lies under two is left out. Otherwise the work of dressing would grow with the square of the garments.
 */
final class Depths {
    private final List<Remnant> remnants = new ArrayList<>();
    private final BitSet underOne = new BitSet();
    private final BitSet underTwo = new BitSet();

    /** What is left of a garment, in the dressed figure's numbering. */
    private record Remnant(int[] triangles, Anchors anchors, boolean whole) {
        Remnant without(BitSet buried) {
            if (IntStream.of(anchors.cloth().points()).noneMatch(buried::get)) {
                return this;
            }
            var left = new IntList();
            for (int at = 0; at < triangles.length; at++) {
                int first = at - at % 3;
                if (!(buried.get(triangles[first])
                        && buried.get(triangles[first + 1])
                        && buried.get(triangles[first + 2]))) {
                    left.add(triangles[at]);
                }
            }
            return new Remnant(
                    left.toArray(), anchors.renumbered(point -> buried.get(point) ? Anchors.GONE : point), false);
        }
    }

    /** Notes the next garment, and the cloth that it lies over. */
    void add(Worn worn) {
        worn.overCloth().forEach(this::cover);
        remnants.replaceAll(remnant -> remnant.without(underTwo));
        if (worn.isClothing()) {
            int[] triangles = IntStream.of(worn.cut().fabric().triangles())
                    .map(point -> worn.first() + point)
                    .toArray();
            remnants.add(new Remnant(triangles, worn.anchors(), true));
        }
    }

    private void cover(Overhead overhead) {
        int[] points = overhead.underlay().points();
        for (int index = 0; index < points.length; index++) {
            if (overhead.places()[index] != null) {
                (underOne.get(points[index]) ? underTwo : underOne).set(points[index]);
            }
        }
    }

    /** One underlay for what is left of all the deep garments, and then one for each of the others. */
    Stream<Underlay> underlays(float[] positions, Skin skin) {
        return Stream.concat(
                        Stream.of(remnants.stream()
                                .filter(remnant -> !remnant.whole)
                                .toList()),
                        remnants.stream().filter(Remnant::whole).map(List::of))
                .map(group -> underlay(group, positions, skin))
                .filter(underlay -> underlay.triangles().length > 0);
    }

    private static Underlay underlay(List<Remnant> group, float[] positions, Skin skin) {
        var anchors = new Anchors.Builder();
        var triangles = IntBuffer.allocate(
                group.stream().mapToInt(remnant -> remnant.triangles.length).sum());
        for (Remnant remnant : group) {
            anchors.add(remnant.anchors, point -> point);
            triangles.put(remnant.triangles);
        }
        return Underlay.of(triangles.array(), anchors.build().cloth(), positions, skin);
    }
}
