package maquette.mask;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import maquette.api.Failure;
import maquette.mesh.Faces;
import maquette.mesh.Figure;
import maquette.mesh.Mesh;
import maquette.mesh.Place;
import org.joml.Matrix3x2f;
import org.joml.Vector2f;
import org.jspecify.annotations.Nullable;

/** The place on the surface that each texel of a square image shows, through one UV set that repeats beyond it. */
final class Texels {
    /** How many texels round a chart repeat its rim: enough for bilinear filtering and two levels of mipmap. */
    private static final int PADDING = 4;

    /** In barycentrics. A texel whose centre is on an edge must not be lost to rounding. */
    private static final float EDGE_SLACK = 1e-4f;

    /** A triangle in the image, with the matrix that takes a way from its box's middle to barycentrics. */
    private record Footprint(int triangle, Vector2f middle, Matrix3x2f toPlace) {}

    private final int side;
    private final List<Footprint> footprints = new ArrayList<>();
    private final int[] owners;

    Texels(Figure figure, Faces faces, int uvSet, int side, Predicate<Mesh> meshes) {
        this.side = side;
        owners = new int[side * side];
        Arrays.fill(owners, Faces.NONE);
        for (int index = 0; index < figure.meshes().size(); index++) {
            Mesh mesh = figure.meshes().get(index);
            if (meshes.test(mesh) && uvSet >= 0 && uvSet < mesh.vertices().uvs().size()) {
                IntStream.range(faces.start(index), faces.start(index + 1))
                        .forEach(triangle -> draw(faces, triangle, uvSet));
            }
        }
        if (footprints.isEmpty()) {
            throw new Failure("a mask cannot be drawn over UV set " + uvSet + ", in which no triangle is laid out");
        }
        pad();
    }

    /** Null where no chart is near. */
    @Nullable
    Place place(int x, int y) {
        int owner = owners[y * side + x];
        if (owner == Faces.NONE) {
            return null;
        }
        Footprint footprint = footprints.get(owner);
        Vector2f at = new Vector2f(x + 0.5f, y + 0.5f).sub(footprint.middle);
        at.sub(side * (float) Math.rint(at.x / side), side * (float) Math.rint(at.y / side));
        footprint.toPlace.transformPosition(at);
        float u = Math.max(at.x, 0);
        float v = Math.max(at.y, 0);
        float sum = u + v + Math.max(1 - at.x - at.y, 0);
        return new Place(footprint.triangle, u / sum, v / sum);
    }

    private void draw(Faces faces, int triangle, int uvSet) {
        Vector2f a =
                faces.uv(Place.ofCorner(3 * triangle), uvSet, new Vector2f()).mul(side);
        Vector2f b = faces.uv(Place.ofCorner(3 * triangle + 1), uvSet, new Vector2f())
                .mul(side);
        Vector2f c = faces.uv(Place.ofCorner(3 * triangle + 2), uvSet, new Vector2f())
                .mul(side);
        Vector2f half = a.max(b, new Vector2f()).max(c);
        Vector2f middle = a.min(b, new Vector2f()).min(c).add(half).div(2);
        half.sub(middle).min(new Vector2f(side / 2f));
        var toPlace =
                new Matrix3x2f(b.x - a.x, b.y - a.y, c.x - a.x, c.y - a.y, a.x - middle.x, a.y - middle.y).invert();
        if (!toPlace.isFinite()) {
            // A face collapsed on one texel, as in a palette layout, shows its middle there.
            toPlace.set(0, 0, 0, 0, 1 / 3f, 1 / 3f);
        }
        middle.sub(side * (float) Math.floor(middle.x / side), side * (float) Math.floor(middle.y / side));
        footprints.add(new Footprint(triangle, middle, toPlace));
        var at = new Vector2f();
        for (int y = (int) Math.floor(middle.y - half.y); y < middle.y + half.y; y++) {
            for (int x = (int) Math.floor(middle.x - half.x); x < middle.x + half.x; x++) {
                toPlace.transformPosition(at.set(x + 0.5f, y + 0.5f).sub(middle));
                if (at.x >= -EDGE_SLACK && at.y >= -EDGE_SLACK && at.x + at.y <= 1 + EDGE_SLACK) {
                    owners[index(x, y)] = footprints.size() - 1;
                }
            }
        }
        // A chart smaller than a texel gets one all the same.
        int nearest = index((int) middle.x, (int) middle.y);
        owners[nearest] = owners[nearest] == Faces.NONE ? footprints.size() - 1 : owners[nearest];
    }

    private void pad() {
        int[] before = new int[owners.length];
        for (int ring = 0; ring < PADDING; ring++) {
            System.arraycopy(owners, 0, before, 0, owners.length);
            IntStream.range(0, side).parallel().forEach(y -> {
                int above = y == 0 ? 0 : -side;
                int below = y == side - 1 ? 0 : side;
                for (int x = 0, at = y * side; x < side; x++, at++) {
                    if (before[at] == Faces.NONE) {
                        int beside = Math.max(before[x == 0 ? at : at - 1], before[x == side - 1 ? at : at + 1]);
                        owners[at] = Math.max(beside, Math.max(before[at + above], before[at + below]));
                    }
                }
            });
        }
    }

    private int index(int x, int y) {
        return Math.floorMod(y, side) * side + Math.floorMod(x, side);
    }
}
