package maquette.morphmap;

import java.util.Arrays;
import java.util.stream.IntStream;
import maquette.mesh.Faces;
import maquette.mesh.IntList;
import org.jspecify.annotations.Nullable;

/** The place on the surface that each texel shows, with the charts padded. It paints any field over the points. */
final class Canvas {
    /** Texels round a chart that continue its border. */
    private static final int PADDING = 4;

    /** Texels round the moved triangles that a crop keeps: the padding, and room for {@link Pins} to work in. */
    private static final int MARGIN = PADDING + 2;

    /** Texels that overshoot would show on a mesh with other vertices, so what is too crowded is left to the insets. */
    private static final float DAMPING = 0.01f;

    private final int[] corners;
    private final Raster raster;
    private final Twists twists;
    private final Pins pins;
    private final int size;
    private final int[] triangles;

    /** For each texel: of the second and third corners, and of the twist. */
    private final float[] weights;

    Canvas(Faces faces, Layout layout, int size) {
        this.size = size;
        corners = faces.corners();
        raster = new Raster(layout, size);
        twists = new Twists(faces, layout);
        int[] vertices = layout.vertices(faces);
        pins = new Pins(
                IntStream.of(vertices).map(corner -> corners[corner]).toArray(),
                IntStream.of(vertices)
                        .mapToObj(corner -> Taps.at(layout.u(corner), layout.v(corner), size))
                        .toArray(Taps[]::new),
                size,
                DAMPING);
        triangles = new int[size * size];
        weights = new float[3 * size * size];
        Arrays.fill(triangles, Faces.NONE);
        for (boolean filling : new boolean[] {true, false}) {
            for (int triangle = 0; triangle < faces.count(); triangle++) {
                if (layout.has(triangle)) {
                    draw(triangle, filling);
                }
            }
        }
        pad();
    }

    Pins pins() {
        return pins;
    }

    /**
     * A tile that fills each triangle from its corners, and that gives each vertex its own value when it is sampled.
     *
     * @param field three floats for each point
     * @param sweeps the effort to spend where vertices share texels
     */
    Tile paint(float[] field, int sweeps) {
        boolean[] moved = new boolean[corners.length / 3];
        Crop crop = findMoved(field, moved);
        if (crop == null) {
            return new Tile(new Crop(0, 0, 1, 1), 0, new short[3]);
        }
        float[] twisted = new float[corners.length];
        for (int i = 0; i < twisted.length; i++) {
            twisted[i] = moved[i / 3] ? twists.twist(i / 3, field, i % 3) : 0;
        }
        float[] texels = new float[3 * crop.width() * crop.height()];
        for (int row = crop.y(); row < crop.y() + crop.height(); row++) {
            paintRow(field, twisted, moved, crop, row, texels);
        }
        pins.fit(field, crop, texels, sweeps);
        return Tile.of(crop, texels);
    }

    private @Nullable Crop findMoved(float[] field, boolean[] moved) {
        Crop crop = null;
        for (int triangle = 0; triangle < moved.length; triangle++) {
            if (raster.layout().has(triangle)
                    && (moves(field, corners[3 * triangle])
                            || moves(field, corners[3 * triangle + 1])
                            || moves(field, corners[3 * triangle + 2])
                            || moves(field, twists.far(triangle)))) {
                moved[triangle] = true;
                Crop box = raster.around(triangle, MARGIN);
                crop = crop == null ? box : crop.union(box);
            }
        }
        return crop;
    }

    private static boolean moves(float[] field, int point) {
        return field[3 * point] != 0 || field[3 * point + 1] != 0 || field[3 * point + 2] != 0;
    }

    private void paintRow(float[] field, float[] twisted, boolean[] moved, Crop crop, int row, float[] texels) {
        int to = crop.at(crop.x(), row);
        for (int texel = row * size + crop.x(), end = texel + crop.width(); texel < end; texel++, to += 3) {
            int triangle = triangles[texel];
            if (triangle != Faces.NONE && moved[triangle]) {
                int a = 3 * corners[3 * triangle];
                int b = 3 * corners[3 * triangle + 1];
                int c = 3 * corners[3 * triangle + 2];
                for (int axis = 0; axis < 3; axis++) {
                    float first = field[a + axis];
                    texels[to + axis] = first
                            + weights[3 * texel] * (field[b + axis] - first)
                            + weights[3 * texel + 1] * (field[c + axis] - first)
                            + weights[3 * texel + 2] * twisted[3 * triangle + axis];
                }
            }
        }
    }

    private void draw(int triangle, boolean filling) {
        Raster.Visitor claim = (texel, second, third) -> {
            if (triangles[texel] == Faces.NONE) {
                show(texel, triangle, second, third);
            }
        };
        if (filling) {
            raster.fill(triangle, claim);
        } else {
            raster.outline(triangle, claim);
        }
    }

    private void show(int texel, int triangle, float second, float third) {
        triangles[texel] = triangle;
        weights[3 * texel] = second;
        weights[3 * texel + 1] = third;
        weights[3 * texel + 2] = twists.share(triangle, second, third);
    }

    /** Grows all charts a ring at a time, so that neighbours share the gap between them. */
    private void pad() {
        var ring = new IntList();
        for (int texel = 0; texel < triangles.length; texel++) {
            if (triangles[texel] != Faces.NONE) {
                ring.add(texel);
            }
        }
        for (int i = 0; i < PADDING; i++) {
            var next = new IntList();
            for (int texel : ring.toArray()) {
                int column = texel % size;
                spread(texel, column > 0 ? texel - 1 : texel, next);
                spread(texel, column < size - 1 ? texel + 1 : texel, next);
                spread(texel, texel - size, next);
                spread(texel, texel + size, next);
            }
            ring = next;
        }
    }

    private void spread(int from, int to, IntList ring) {
        if (to >= 0 && to < triangles.length && triangles[to] == Faces.NONE) {
            show(to, triangles[from], weights[3 * from], weights[3 * from + 1]);
            ring.add(to);
        }
    }
}
