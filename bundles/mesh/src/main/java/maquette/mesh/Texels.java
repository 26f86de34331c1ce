package maquette.mesh;

import java.util.Arrays;
import java.util.function.Predicate;
import org.joml.Matrix2f;
import org.joml.Matrix3x2f;
import org.joml.Vector2f;

/**
 * The place on a surface that each texel of a square image shows, through UVs that repeat beyond it. Texels round a
 * chart carry its triangles on past their edges, so that neither filtering nor a difference of neighbours meets a rim.
 */
public final class Texels {
    /** Enough for bilinear filtering and two levels of mipmap. Images past 1024 pixels have more. */
    private static final int LEAST_PADDING = 4;

    /** In barycentrics. A texel whose centre is on an edge must not be lost to rounding. */
    private static final float EDGE_SLACK = 1e-4f;

    /** In barycentrics: how far a sliver is carried on. */
    private static final float REACH = 4;

    /** Floats for a triangle: the middle of its box, and the rows of the matrix from there to barycentrics. */
    private static final int FRAME = 8;

    private final int side;
    private final float[] frames;
    private final int[] owners;
    private final Rows ofTriangle;

    /** @param uvs u and v of three corners for each triangle, or NaN for one that is left out */
    public Texels(float[] uvs, int side) {
        this.side = side;
        frames = new float[uvs.length / 6 * FRAME];
        owners = new int[side * side];
        Arrays.fill(owners, Faces.NONE);
        for (int triangle = 0; triangle < uvs.length / 6; triangle++) {
            if (!Float.isNaN(uvs[6 * triangle])) {
                draw(uvs, triangle);
            }
        }
        pad();
        ofTriangle = Rows.group(owners, uvs.length / 6);
    }

    /** The UVs of a figure's corners in one set. They are NaN in meshes that lack it or are not wanted. */
    public static float[] corners(Figure figure, int set, Predicate<Mesh> wanted) {
        float[] uvs = new float[6 * figure.triangleCount()];
        Arrays.fill(uvs, Float.NaN);
        int start = 0;
        for (Mesh mesh : figure.meshes()) {
            if (wanted.test(mesh) && set >= 0 && set < mesh.vertices().uvs().size()) {
                float[] own = Vectors.select(mesh.vertices().uvs().get(set), 2, mesh.triangles());
                System.arraycopy(own, 0, uvs, start, own.length);
            }
            start += 6 * mesh.triangleCount();
        }
        return uvs;
    }

    /** The texels of each triangle, numbered row by row. */
    public Rows ofTriangle() {
        return ofTriangle;
    }

    /** A texel's triangle, or {@link Faces#NONE} where no chart is near. */
    public int owner(int texel) {
        return owners[texel];
    }

    /** Where one of a triangle's texels lies. In the padding, that is outside the triangle. */
    public Place place(int triangle, int texel) {
        int at = FRAME * triangle;
        int row = texel / side;
        float x = nearest(texel - row * side + 0.5f - frames[at]);
        float y = nearest(row + 0.5f - frames[at + 1]);
        return new Place(
                triangle,
                within(frames[at + 2] * x + frames[at + 3] * y + frames[at + 4]),
                within(frames[at + 5] * x + frames[at + 6] * y + frames[at + 7]));
    }

    /** How a triangle's second barycentric, in x, and its third, in y, change from one texel to the next. */
    public Matrix2f steps(int triangle, Matrix2f dest) {
        int at = FRAME * triangle;
        return dest.set(frames[at + 2], frames[at + 5], frames[at + 3], frames[at + 6]);
    }

    private float nearest(float way) {
        return way > side / 2f ? way - side : way < -side / 2f ? way + side : way;
    }

    private static float within(float weight) {
        return weight < -REACH ? -REACH : weight > 1 + REACH ? 1 + REACH : weight;
    }

    private void draw(float[] uvs, int triangle) {
        Vector2f a = new Vector2f(uvs[6 * triangle], uvs[6 * triangle + 1]).mul(side);
        Vector2f b = new Vector2f(uvs[6 * triangle + 2], uvs[6 * triangle + 3]).mul(side);
        Vector2f c = new Vector2f(uvs[6 * triangle + 4], uvs[6 * triangle + 5]).mul(side);
        Vector2f half = a.max(b, new Vector2f()).max(c);
        Vector2f middle = a.min(b, new Vector2f()).min(c).add(half).div(2);
        half.sub(middle).min(new Vector2f(side / 2f));
        var to = new Matrix3x2f(b.x - a.x, b.y - a.y, c.x - a.x, c.y - a.y, a.x - middle.x, a.y - middle.y).invert();
        if (!to.isFinite()) {
            // A face collapsed on one texel, as in a palette layout, shows its middle there.
            to.set(0, 0, 0, 0, 1 / 3f, 1 / 3f);
        }
        middle.sub(side * (float) Math.floor(middle.x / side), side * (float) Math.floor(middle.y / side));
        float[] frame = {middle.x, middle.y, to.m00, to.m10, to.m20, to.m01, to.m11, to.m21};
        System.arraycopy(frame, 0, frames, FRAME * triangle, FRAME);
        int left = (int) Math.floor(middle.x - half.x);
        for (int y = (int) Math.floor(middle.y - half.y); y < middle.y + half.y; y++) {
            fillRow(triangle, frame, y, left, (int) Math.ceil(middle.x + half.x));
        }
        // A chart smaller than a texel gets one all the same.
        int nearest = wrapped((int) middle.y) * side + wrapped((int) middle.x);
        owners[nearest] = owners[nearest] == Faces.NONE ? triangle : owners[nearest];
    }

    private void fillRow(int triangle, float[] frame, int y, int left, int right) {
        float down = y + 0.5f - frame[1];
        int start = wrapped(y) * side;
        for (int x = left; x < right; x++) {
            float across = x + 0.5f - frame[0];
            float u = frame[2] * across + frame[3] * down + frame[4];
            float v = frame[5] * across + frame[6] * down + frame[7];
            if (u >= -EDGE_SLACK && v >= -EDGE_SLACK && u + v <= 1 + EDGE_SLACK) {
                owners[start + wrapped(x)] = triangle;
            }
        }
    }

    private int wrapped(int coordinate) {
        return coordinate >= 0 && coordinate < side ? coordinate : Math.floorMod(coordinate, side);
    }

    /** Grows all charts together, a ring at a time. */
    private void pad() {
        var ring = new IntList();
        for (int row = 0; row < side; row++) {
            findRim(row, ring);
        }
        for (int rings = Math.max(LEAST_PADDING, side / 256); rings > 0; rings--) {
            var next = new IntList();
            for (int i = 0; i < ring.size(); i++) {
                grow(ring.get(i), next);
            }
            ring = next;
        }
    }

    private void findRim(int row, IntList rim) {
        int above = row == 0 ? 0 : -side;
        int below = row == side - 1 ? 0 : side;
        for (int x = 0, at = row * side; x < side; x++, at++) {
            if (owners[at] != Faces.NONE
                    && (owners[x == 0 ? at : at - 1]
                                    | owners[x == side - 1 ? at : at + 1]
                                    | owners[at + above]
                                    | owners[at + below])
                            < 0) {
                rim.add(at);
            }
        }
    }

    private void grow(int texel, IntList grown) {
        int x = texel % side;
        claim(x == 0 ? texel : texel - 1, texel, grown);
        claim(x == side - 1 ? texel : texel + 1, texel, grown);
        claim(texel < side ? texel : texel - side, texel, grown);
        claim(texel + side >= owners.length ? texel : texel + side, texel, grown);
    }

    private void claim(int texel, int neighbour, IntList grown) {
        if (owners[texel] == Faces.NONE) {
            owners[texel] = owners[neighbour];
            grown.add(texel);
        }
    }
}
