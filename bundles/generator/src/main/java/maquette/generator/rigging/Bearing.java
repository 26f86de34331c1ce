package maquette.generator.rigging;

import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * A way in which an upright figure may be facing.
 *
 * @param middle its centre of mass, which is on its mirror plane
 */
record Bearing(Vector3fc middle, Vector3fc forward) {
    /** How much more symmetric a figure must be to be taken as facing along x. */
    private static final double BENEFIT_OF_DOUBT = 0.1;

    /** The four ways, the likeliest first. */
    static List<Bearing> of(Solid solid) {
        var sum = new Vector3d();
        for (int voxel = 0; voxel < solid.count(); voxel++) {
            sum.add(solid.centre(voxel));
        }
        Vector3f middle = sum.div(solid.count()).get(new Vector3f());
        var usual = new Bearing(middle, new Vector3f(0, 0, 1));
        var sideways = new Bearing(middle, new Vector3f(1, 0, 0));
        return sideways.symmetry(solid) > usual.symmetry(solid) + BENEFIT_OF_DOUBT
                ? List.of(sideways, sideways.reversed(), usual, usual.reversed())
                : List.of(usual, usual.reversed(), sideways, sideways.reversed());
    }

    /** How far a place is to the left of the mirror plane. */
    float side(Vector3fc at) {
        return at.sub(middle, new Vector3f()).dot(left());
    }

    float ahead(Vector3fc at) {
        return at.sub(middle, new Vector3f()).dot(forward);
    }

    Vector3f mirrored(Vector3fc at) {
        return at.fma(-2 * side(at), left(), new Vector3f());
    }

    /** A place moved onto the mirror plane. */
    Vector3fc centred(Vector3fc at) {
        return mirrored(at).lerp(at, 0.5f);
    }

    /** A left and a right chain, which are made mirror images if they already are within some distance. */
    List<List<Vector3fc>> matched(List<Vector3fc> left, List<Vector3fc> right, float within) {
        if (IntStream.range(0, left.size()).anyMatch(i -> mirrored(right.get(i)).distance(left.get(i)) > within)) {
            return List.of(left, right);
        }
        List<Vector3fc> mean = IntStream.range(0, left.size())
                .<Vector3fc>mapToObj(i -> mirrored(right.get(i)).lerp(left.get(i), 0.5f))
                .toList();
        return List.of(mean, mean.stream().<Vector3fc>map(this::mirrored).toList());
    }

    private Vector3f left() {
        return new Vector3f(0, 1, 0).cross(forward);
    }

    private Bearing reversed() {
        return new Bearing(middle, forward.negate(new Vector3f()));
    }

    /** The share of a solid that its mirror image covers. */
    double symmetry(Solid solid) {
        return IntStream.range(0, solid.count())
                .mapToDouble(voxel -> solid.voxelAt(mirrored(solid.centre(voxel))) == Solid.NONE ? 0 : 1)
                .average()
                .orElse(0);
    }
}
