package maquette.wardrobe.fit;

import java.util.Arrays;
import java.util.BitSet;
import java.util.Optional;
import java.util.stream.IntStream;
import maquette.mesh.Bvh;
import maquette.mesh.Figure;
import maquette.mesh.Influences;
import maquette.mesh.IntList;
import maquette.mesh.Material;
import maquette.mesh.Mesh;
import maquette.mesh.Place;
import maquette.mesh.Rows;
import maquette.mesh.Vectors;
import org.joml.Vector3f;

/**
 * Finds the points that a garment covers so well that no pose shows them: opaque cloth lies close over them and moves
 * with them, and they are far enough from any opening that nobody looks in that deep.
 */
final class Cover {
    private static final float CLOSE = 0.045f;

    /** Skin that stands this far through cloth is still taken to be meant to lie under it. */
    private static final float THROUGH = 0.025f;

    /** How much of their skin weights a point and its cloth must share. */
    private static final float ALIKE = 0.35f;

    // What is left showing inside an opening: a band, and so many times the gap there.
    private static final float BAND = 0.02f;
    private static final float GAPS = 3;

    /** The gap of a point that has no cloth over it. */
    private static final float OPEN = -1;

    private final Cut cut;
    private final float[] rest;
    private final Influences cloth;
    private final Influences under;
    private final float unit;

    /**
     * @param cloth the garment's weights
     * @param under those of the dressed figure
     */
    Cover(Cut cut, float[] rest, Influences cloth, Influences under) {
        this.cut = cut;
        this.rest = rest;
        this.cloth = cloth;
        this.under = under;
        unit = cut.skin().unit();
    }

    BitSet points(Overhead overhead) {
        Underlay underlay = overhead.underlay();
        float[] gaps = new float[underlay.points().length + 1];
        Arrays.fill(gaps, OPEN);
        boolean[] close = new boolean[gaps.length];
        IntStream.range(0, underlay.points().length).parallel().forEach(index -> {
            int point = underlay.points()[index];
            over(overhead, index)
                    .filter(hit -> hit.distance() > -THROUGH * unit && isOpaque(hit.place()))
                    .filter(_ -> underlay.heights()[index] == 0 || !isBesideBorder(point))
                    .ifPresent(hit -> {
                        gaps[index] = Math.max(hit.distance(), 0);
                        close[index] = hit.distance() < CLOSE * unit && movesWith(point, hit.place());
                    });
        });
        if (underlay.equals(cut.skin().underlay())) {
            openUnderBorders(gaps);
        }
        float[] sight = sight(gaps, close, underlay);
        var covered = new BitSet();
        IntStream.range(0, underlay.points().length)
                .filter(index -> gaps[index] != OPEN && sight[index] == 0)
                .forEach(index -> covered.set(underlay.points()[index]));
        return covered;
    }

    /** The cloth over a point. One in an armpit or between toes looks at another limb, and has the nearest cloth. */
    private Optional<Bvh.Hit> over(Overhead overhead, int index) {
        Place place = overhead.places()[index];
        if (place != null && overhead.gaps()[index] < CLOSE * unit) {
            return Optional.of(new Bvh.Hit(place, overhead.gaps()[index]));
        }
        Vector3f up = overhead.underlay().up(index);
        Vector3f position = Vectors.get(rest, overhead.underlay().points()[index], new Vector3f())
                .fma(1e-3f * unit, up);
        Bvh cloth = cut.fabric().faces().bvh();
        float reach = 2 * CLOSE * unit;
        boolean shaded = cloth.mayReach(position, reach)
                && (place != null
                        || cloth.cast(position, up, CLOSE * unit).isPresent()
                        || cut.skin().faces().bvh().cast(position, up, reach).isPresent());
        return shaded ? cloth.nearest(position, reach, _ -> true) : Optional.empty();
    }

    private boolean isOpaque(Place place) {
        Figure garment = cut.fabric().figure();
        int material = garment.meshes()
                .get(cut.fabric().faces().meshOf(place.triangle()))
                .material();
        return material == Mesh.NO_MATERIAL || garment.materials().get(material).alpha() == Material.Alpha.OPAQUE;
    }

    private boolean movesWith(int point, Place place) {
        float shared = 0;
        for (int i = under.joints().start(point); i < under.joints().end(point); i++) {
            float weight = 0;
            for (int corner = 0; corner < 3; corner++) {
                weight += place.weight(corner)
                        * cloth.weight(
                                cut.fabric().triangles()[3 * place.triangle() + corner],
                                under.joints().item(i));
            }
            shared += Math.min(weight, under.weights()[i]);
        }
        return shared > ALIKE;
    }

    /** Where two garments open in one place, as for a tail, the inner one's rim shows inside the outer one's. */
    private boolean isBesideBorder(int point) {
        Fabric fabric = cut.fabric();
        return fabric.faces()
                .bvh()
                .nearest(
                        Vectors.get(rest, point, new Vector3f()),
                        BAND * unit / 2,
                        face -> fabric.hasCorner(face, fabric::isOnBorder))
                .isPresent();
    }

    /** A hole may be so small that it falls between the skin's points. An edge that overlaps other cloth is no hole. */
    private void openUnderBorders(float[] gaps) {
        for (int point = 0; point < cut.fabric().count(); point++) {
            if (cut.fabric().isOnBorder(point)
                    && !cut.thickness().rides(point)
                    && cut.fabric()
                            .behind(point, cut.footing().up(point), CLOSE * unit, unit)
                            .isEmpty()) {
                for (int corner = 0; corner < 3; corner++) {
                    int foot = cut.skin()
                            .triangles()[3 * cut.footing().places()[point].triangle() + corner];
                    gaps[Arrays.binarySearch(cut.skin().points(), foot)] = OPEN;
                }
            }
        }
    }

    /**
     * How much farther one can see from each point under the cloth. Sight enters at the openings, starts afresh where the
     * cloth is not close, and fades with the distance along the surface.
     */
    private float[] sight(float[] gaps, boolean[] close, Underlay underlay) {
        Rows neighbours = underlay.neighbours().get();
        float[] sight = new float[gaps.length];
        var lit = new IntList();
        int[] points = underlay.points();
        for (int index = 0; index < points.length; index++) {
            boolean atOpening = false;
            for (int i = neighbours.start(index); gaps[index] != OPEN && i < neighbours.end(index); i++) {
                atOpening |= gaps[neighbours.item(i)] == OPEN;
            }
            if (atOpening || (gaps[index] != OPEN && !close[index])) {
                sight[index] = BAND * unit + (atOpening ? GAPS * gaps[index] : 0);
                lit.add(index);
            }
        }
        for (int next = 0; next < lit.size(); next++) {
            int index = lit.get(next);
            for (int i = neighbours.start(index); i < neighbours.end(index); i++) {
                int other = neighbours.item(i);
                float left =
                        gaps[other] == OPEN ? 0 : sight[index] - Fabric.distance(rest, points[index], points[other]);
                if (left > sight[other]) {
                    sight[other] = left;
                    lit.add(other);
                }
            }
        }
        return sight;
    }
}
