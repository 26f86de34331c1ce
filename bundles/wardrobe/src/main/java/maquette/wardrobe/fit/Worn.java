package maquette.wardrobe.fit;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import maquette.api.wardrobe.Cloth;
import maquette.api.wardrobe.Form;
import maquette.mesh.Anchors;
import maquette.mesh.Figure;
import maquette.mesh.Influences;
import org.jspecify.annotations.Nullable;

/** One garment on a body, over those that went on before it. */
final class Worn {
    private static final int LOOSENING_ROUNDS = 2;

    private final Cloth cloth;
    private final Cut cut;
    private final int first;
    private final float[] rest;
    private final Influences weights;
    private final Anchors anchors;
    private final List<Overhead> overheads;
    private final @Nullable Clearance clearance;
    private final boolean loose;

    /** The three points of the skin that each of its own stands on. */
    private final int[] feet;

    /**
     * @param under the positions of the mannequin and of all that it wears so far
     * @param inner the cloth among that
     */
    Worn(Cloth cloth, Cut cut, float[] under, List<Underlay> inner) {
        this.cloth = cloth;
        Figure garment = cloth.figure();
        this.cut = cut;
        Skin skin = cut.skin();
        first = under.length / 3;
        rest = Arrays.copyOf(under, under.length + garment.points().positions().length);
        System.arraycopy(garment.points().positions(), 0, rest, under.length, rest.length - under.length);
        weights = Weights.own(garment, skin.figure().skeleton()).orElseGet(() -> Weights.transferred(cut));
        anchors = cut.anchors(first);
        boolean bound = cloth.binding() != null;
        overheads = bound
                ? List.of()
                : Stream.concat(Stream.of(skin.underlay()), inner.stream())
                        .map(underlay -> Overhead.of(underlay, rest, cut))
                        .toList();
        clearance = bound
                ? null
                : Clearance.of(cut, first, rest, overheads.getFirst(), overheads.subList(1, overheads.size()));
        float[] looseness = cut.slack().looseness();
        loose = !bound && IntStream.range(0, looseness.length).anyMatch(point -> looseness[point] > 0);
        feet = Stream.of(cut.footing().places())
                .flatMapToInt(place -> Arrays.stream(skin.triangles(), 3 * place.triangle(), 3 * place.triangle() + 3))
                .toArray();
    }

    Cloth cloth() {
        return cloth;
    }

    Cut cut() {
        return cut;
    }

    /** The number of its first point in the dressed figure. */
    int first() {
        return first;
    }

    int end() {
        return rest.length / 3;
    }

    Influences weights() {
        return weights;
    }

    Anchors anchors() {
        return anchors;
    }

    boolean isLoose() {
        return loose;
    }

    boolean isClothing() {
        Cloth.Binding binding = cloth.binding();
        return binding == null || binding.isClothing();
    }

    /** How it lies over the cloth under it. */
    Stream<Overhead> overCloth() {
        return overheads.stream().skip(1);
    }

    /** Adds the body's points that it stands on or lies over. */
    void markSupport(BitSet points) {
        if (clearance == null) {
            points.set(0, first);
        } else {
            clearance.markPoints(points);
        }
    }

    /** For each surface under it, the points that it covers for good. */
    Stream<BitSet> covered(Influences dressed) {
        if (overheads.isEmpty()) {
            return Stream.empty();
        }
        var cover = new Cover(cut, rest, weights, dressed);
        return overheads.stream()
                .filter(overhead -> Stream.of(overhead.places()).anyMatch(Objects::nonNull))
                .map(cover::points);
    }

    /** Puts it into {@code positions}, which has the body in that form and the inner garments already. */
    void follow(Form form, float[] positions) {
        Cloth.Binding binding = cloth.binding();
        if (binding != null) {
            System.arraycopy(binding.place(form), 0, positions, 3 * first, 3 * (end() - first));
            return;
        }
        Form mannequin = cloth.mannequin();
        float[] looseness = cut.slack().looseness();
        float[] moves = new float[feet.length];
        for (int point = 0; point < looseness.length; point++) {
            addMove(point, 1 - looseness[point], mannequin.tight(), form.tight(), moves);
            addMove(point, looseness[point], mannequin.loose(), form.loose(), moves);
        }
        Objects.requireNonNull(clearance)
                .place(loose ? cut.blur().relaxed(moves, looseness, LOOSENING_ROUNDS) : moves, positions);
    }

    private void addMove(int point, float share, float[] from, float[] to, float[] moves) {
        for (int corner = 0; share > 0 && corner < 3; corner++) {
            float weight = share * cut.footing().places()[point].weight(corner);
            int at = 3 * feet[3 * point + corner];
            moves[3 * point] += weight * (to[at] - from[at]);
            moves[3 * point + 1] += weight * (to[at + 1] - from[at + 1]);
            moves[3 * point + 2] += weight * (to[at + 2] - from[at + 2]);
        }
    }
}
