package maquette.generator.head;

import static maquette.generator.clay.Ease.mix;
import static maquette.generator.clay.Ease.step;
import static maquette.generator.head.HeadSpace.at;
import static org.joml.Math.cos;
import static org.joml.Math.sin;

import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import maquette.generator.cage.Cage;
import maquette.generator.cage.Face;
import maquette.generator.cage.Loft;
import maquette.generator.cage.Seam;
import maquette.generator.plan.Seams;
import maquette.mesh.Vectors;
import org.joml.Vector2f;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * The skin of a head. The loops round the eyes, nose and mouth and the seams are placed exactly, and the rest of the
 * lattice relaxes between them.
 */
final class Skin {
    private static final int NECK_BANDS = 3;
    private static final int NOSE_BANDS = 2;

    /** The radius of each of the nose's loops in its window. Two are close, for a crisp edge to a pad. */
    private static final Profile NOSE_LOOPS = Profile.of(List.of(1.25, 1.08, 1.0, 0.94, 0.82), Double::doubleValue);

    /** A place from which the whole skin can be seen. */
    private static final Vector3fc HEART = at(0, -40, 10);

    private final Anatomy anatomy;
    private final int fineness;
    private final Cage cage = new Cage();
    private final Lattice lattice;
    private final BitSet placed = new BitSet();

    /** Placed points that only guide the rest, and are let go once those have spread. */
    private final BitSet guides = new BitSet();

    private Skin(Anatomy anatomy, int level) {
        this.anatomy = anatomy;
        fineness = level;
        lattice = new Lattice(cage, fineness);
    }

    /** The skin at level 1 or 2. */
    static Cage of(Anatomy anatomy, int level) {
        var skin = new Skin(anatomy, level);
        skin.addSeams();
        skin.addBorder(1);
        skin.addBorder(-1);
        skin.addEyes();
        skin.addMouth();
        skin.addNose();
        skin.relax();
        skin.addRuff();
        return skin.cage;
    }

    /** Cuts each slanting quad along its short diagonal: the long one would dip under a curved surface, and show. */
    static Cage trimmed(Cage cage) {
        List<Face> quads = List.copyOf(cage.faces());
        cage.faces().clear();
        for (Face quad : quads) {
            float first = cage.at(quad.point(0)).distance(cage.at(quad.point(2)));
            float second = cage.at(quad.point(1)).distance(cage.at(quad.point(3)));
            if (Math.max(first, second) < 1.15f * Math.min(first, second)) {
                cage.faces().add(quad);
            } else {
                int from = first < second ? 0 : 1;
                cage.faces().addAll(List.of(triangle(quad, from), triangle(quad, from + 2)));
            }
        }
        return cage;
    }

    private static Face triangle(Face quad, int from) {
        int[] corners = {from, (from + 1) % 4, (from + 2) % 4};
        return new Face(
                IntStream.of(corners).map(quad::point).toArray(),
                Vectors.select(quad.uvs(), 2, corners),
                quad.material());
    }

    private void addSeams() {
        addNeck();
        addSockets(Cranium.SIDE_EAR, Lattice.SIDE_EAR);
        addSockets(Cranium.TOP_EAR, Lattice.TOP_EAR);
        addSockets(Cranium.HORN, Lattice.HORN);
    }

    /** The loops nearest the seam stand straight above it. */
    private void addNeck() {
        List<int[]> loops = lattice.patch(Lattice.NECK, NECK_BANDS).loops().reversed();
        hem(Seams.NECK, loops.getFirst());
        for (int loop = 1; loop <= fineness; loop++) {
            for (int i = 0; i < loops.getFirst().length; i++) {
                Vector3f at = cage.at(loops.get(loop)[i]).set(cage.at(loops.getFirst()[i]));
                anatomy.bust().project(at.add(0, 10f * loop / fineness, 0));
            }
            keep(loops.get(loop));
        }
    }

    private void addSockets(Seam seam, Lattice.Block block) {
        hem(seam, lattice.rim(block));
        hem(seam.mirrored(), lattice.rim(block.mirrored()));
    }

    private void hem(Seam seam, int[] ring) {
        List<Vector3f> places = IntStream.range(0, ring.length)
                .mapToObj(i -> HeadSpace.fromFigure(seam.point(i, ring.length)))
                .toList();
        int[] aligned = Loft.aligned(cage, ring, places);
        for (int i = 0; i < aligned.length; i++) {
            cage.at(aligned[i]).set(places.get(i));
        }
        cage.hems().add(new Cage.Hem(seam, aligned));
        keep(aligned);
    }

    /** Holds the edge of the face back by the ear, so that the quads within are stretched round the features. */
    private void addBorder(int side) {
        int[] points = lattice.border(side);
        for (int row = 0; row < points.length; row++) {
            float up = row / (points.length - 1f);
            float height = mix(-92, 52, up) + 20 * (float) Math.pow(up, 6);
            cage.at(points[row]).set(anatomy.bust().cast(at(0, height, 8), at(side, 0, 0.24f)));
        }
        guide(points);
    }

    private void addEyes() {
        var lids = new Lids(anatomy.eye(), anatomy.bust());
        for (boolean right : new boolean[] {false, true}) {
            Patch patch = lattice.patch(right ? Lattice.EYE.mirrored() : Lattice.EYE, Lids.BANDS);
            patch.lay(Tissue.LID, right, lids);
            keep(patch.close());
        }
    }

    private void addMouth() {
        Patch patch = lattice.patch(Lattice.MOUTH, Lips.BANDS);
        patch.lay(Tissue.LIP, false, new Lips(anatomy.mouth(), anatomy.bust()));
        keep(patch.close());
        patch.loops().subList(0, fineness).forEach(this::guide);
    }

    private void addNose() {
        Patch patch = lattice.patch(Lattice.NOSE, NOSE_BANDS);
        patch.lay(
                Tissue.NOSE,
                false,
                (loop, angle) -> at(cos(angle), sin(angle), 0).mul(noseLoop(loop, angle)));
        int[] points = patch.close();
        for (int point : points) {
            Vector3f at = cage.at(point);
            cage.set(Complexion.NOSTRIL, anatomy.nose().inNostril(at.x, at.y), point);
            at.set(anatomy.nose().on(anatomy.bust(), at.x, at.y));
        }
        keep(points);
    }

    /** Round a small nose the outer loops stand wide, so that the quads of the cheeks need not funnel into it. */
    private float noseLoop(float loop, float angle) {
        float radius = NOSE_LOOPS.at(loop);
        float widening = Math.max(0, 20 / anatomy.nose().halfWidth() - 1) * 5 * step(-1, 0.2f, sin(angle));
        return radius + widening * Math.max(0, radius - 1);
    }

    private void guide(int[] points) {
        keep(points);
        IntStream.of(points).forEach(guides::set);
    }

    private void keep(int[] points) {
        IntStream.of(points).forEach(placed::set);
    }

    /** Spreads the points over a ball round the heart, where nothing can snag, and then over the head itself. */
    private void relax() {
        Bust bust = anatomy.bust();
        float[] exact = cage.positions();

        for (int point = 0; point < cage.pointCount(); point++) {
            Vectors.unit(placed.get(point) ? cage.at(point).sub(HEART) : cage.at(point));
        }
        new Winslow(cage, placed).smooth(24 * fineness * fineness, Vectors::unit);
        placed.andNot(guides);
        var winslow = new Winslow(cage, placed);
        winslow.smooth(fineness, Vectors::unit);
        for (int point = 0; point < cage.pointCount(); point++) {
            Vector3f at = cage.at(point);
            at.set(placed.get(point) ? Vectors.get(exact, point, at) : bust.cast(HEART, at));
        }
        winslow.smooth(5 * fineness, at -> at.fma(-bust.distance(at), bust.normal(at, new Vector3f())));
        winslow.smooth(1, bust::project);
        new Untangler(cage, bust, placed, 6f / (fineness * fineness)).run();
    }

    /** Drawn out of the finished skin, since relaxing would slide the points off its crest. */
    private void addRuff() {
        for (int point = placed.nextClearBit(0); point < cage.pointCount(); point = placed.nextClearBit(point + 1)) {
            Vector3f at = cage.at(point);
            float slope = Math.max(0, 1.1f - Vector2f.length((at.y + 38) / (at.y > -38 ? 86 : 62), 0.12f));
            float crest = slope
                    * step(0, 0.7f, slope)
                    * step(0, 38, at.z + 30 * step(-32, -85, at.y) - 2)
                    * (float) Math.pow(step(mix(105, 70, step(-40, 0, at.y)), 20, at.z), 2);
            float reach = anatomy.coat().ruff()
                    * crest
                    * step(35, 80, Math.abs(at.x))
                    * step(0, 24, Cranium.belowScalp(at.y, at.z));
            at.fma(reach, at(Math.signum(at.x) * 1.1f, 0.1f, -0.35f));
        }
    }
}
