package maquette.generator.hair;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import maquette.generator.cage.Cage;
import maquette.generator.cage.Chart;
import maquette.generator.cage.Loft;
import maquette.generator.clay.Curve;
import maquette.generator.clay.Ease;
import maquette.generator.plan.Skeletons;
import maquette.generator.plan.Slot;
import maquette.mesh.Figure;
import maquette.mesh.Material;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** A head of hair under construction. Its irregularities are the same every time. */
final class Wig {
    private static final Material TIE = Material.plain(Hair.TIE, new Vector3f(0.55f, 0.06f, 0.07f), 0.6f);

    /** Points in each direction at levels 1, 2 and 3, against those at level 2. */
    private static final float[] DETAIL = {0.5f, 1, 2};

    private final List<Piece> pieces = new ArrayList<>();
    private final RandomGenerator random = new Random(1);
    private float roughness = 0.54f;

    /** Takes the gloss off, for hair too short or too tightly curled to shine. */
    Wig matte() {
        roughness = 0.7f;
        return this;
    }

    Wig add(Piece piece) {
        pieces.add(piece);
        return this;
    }

    Wig layer(Flow flow, int locks, Cut cut) {
        pieces.addAll(cut.locks(flow, locks, random));
        return this;
    }

    /** A layer on each side of the head, alike but for their irregularities. */
    Wig layers(Flow left, int locks, Cut cut) {
        return layer(left, locks, cut).layer(left.mirrored(), locks, cut);
    }

    /** One lock that stands free, through some places. */
    Wig spike(float width, float thickness, Vector3fc facing, Vector3fc... places) {
        return add(new Spike(Curve.through(List.of(places)), width, thickness, facing));
    }

    float vary(float value, float spread) {
        return value + random.nextFloat(-spread, spread);
    }

    /** The hair in the figure's metres, with no skin weights. */
    Cage cage(Slot slot, int level) {
        Chart cell = slot.cell();
        var cage = new Cage();
        int side = (int) Math.ceil(Math.sqrt(pieces.size()));
        for (int i = 0; i < pieces.size(); i++) {
            mesh(
                    cage,
                    pieces.get(i),
                    DETAIL[level - 1],
                    cell.row(i / side, side).column(i % side, side));
        }
        return cage;
    }

    Figure figure(Slot slot, Cage cage) {
        Material hair = Material.plain(Hair.MATERIAL, new Vector3f(1), roughness);
        return Slot.stilled(cage.figure(slot.label(), Skeletons.SPINE, hair, TIE));
    }

    private static void mesh(Cage cage, Piece piece, float detail, Chart chart) {
        int around = Math.round(piece.around() * detail);
        int count = Math.max(Math.min(5, piece.rings() - 1), Math.round(piece.rings() * detail));
        boolean backwards = runsClockwise(piece);
        var rings = new ArrayList<int[]>();
        for (int ring = 0; ring <= count; ring++) {
            float along = (float) ring / count;
            int[] points = IntStream.range(0, ring < count ? around : 1)
                    .map(i -> point(cage, piece, along, (float) i / around))
                    .toArray();
            rings.add(backwards ? Loft.reversed(points) : points);
        }
        var loft = new Loft(cage, piece.material());
        for (int band = 0; band < count; band++) {
            loft.bridge(rings.get(band), rings.get(band + 1), chart.row(band, count));
        }
    }

    private static boolean runsClockwise(Piece piece) {
        Vector3f corner = piece.at(0.4f, 0);
        Vector3f facing =
                piece.at(0.4f, 1 / 3f).sub(corner).cross(piece.at(0.4f, 2 / 3f).sub(corner));
        var advance = new Vector3f();
        for (int third = 0; third < 3; third++) {
            advance.add(piece.at(0.45f, third / 3f)).sub(piece.at(0.35f, third / 3f));
        }
        return facing.dot(advance) < 0;
    }

    private static int point(Cage cage, Piece piece, float along, float turn) {
        int point = cage.point(Scalp.toFigure(piece.at(along, turn)));
        float light = piece.light(along, turn);
        // Shadows in hair are warmer than its lights.
        cage.colour(new Vector3f(light, light * Ease.mix(0.8f, 1, light), light * Ease.mix(0.7f, 1, light)), point);
        return point;
    }
}
