package maquette.morphmap;

import java.util.Arrays;
import java.util.HashMap;
import maquette.mesh.Bounds;
import maquette.mesh.Faces;
import maquette.mesh.Figure;
import maquette.mesh.Place;
import maquette.mesh.Vectors;
import org.joml.Vector2f;
import org.joml.Vector3f;

/** Finds whether a layout gives one place to different parts of a surface, so that no map could tell them apart. */
final class Overlaps {
    /** Fixed, so that the choice of layout does not depend on the size of the maps. */
    private static final int SIZE = 1024;

    private static final float RANGE_SLACK = 1e-4f;

    // As fractions of the figure's size: a fold that does no harm, and the most surface that one texel may span.
    private static final float FOLD = 0.002f;
    private static final float TEXEL_SPAN = 0.02f;

    /** The share of a surface on which the texels of a texture may span more than that. */
    private static final float STARVED = 0.05f;

    private final Layout layout;
    private final Figure figure;
    private final Faces faces;
    private final Raster raster;
    private final float figureSize;
    private final int[] owners = new int[SIZE * SIZE];
    private final Vector3f one = new Vector3f();
    private final Vector3f other = new Vector3f();
    private boolean found;

    private Overlaps(Layout layout, Figure figure, Faces faces) {
        this.layout = layout;
        this.figure = figure;
        this.faces = faces;
        raster = new Raster(layout, SIZE);
        figureSize = Bounds.of(faces.positions()).size();
    }

    static boolean in(Layout layout, Figure figure, Faces faces) {
        var search = new Overlaps(layout, figure, faces);
        return search.leavesTheSquare() || search.stacksVertices() || search.stacksTriangles();
    }

    /** A texture asks less: vertices may share a texel, as those inside a mouth do, unless much of the surface does. */
    static boolean inTexture(Layout layout, Figure figure, Faces faces) {
        var search = new Overlaps(layout, figure, faces);
        return search.leavesTheSquare() || search.starvesTheSurface() || search.stacksTriangles();
    }

    private boolean starvesTheSurface() {
        double widest = Math.pow(SIZE * TEXEL_SPAN * figureSize, 2);
        double starved = 0;
        double whole = 0;
        for (int triangle = 0; triangle < faces.count(); triangle++) {
            float area = faces.area(triangle, one).length();
            starved += area > widest * Math.abs(layout.area(triangle)) ? area : 0;
            whole += area;
        }
        return starved > STARVED * whole;
    }

    private boolean leavesTheSquare() {
        for (float coordinate : layout.uvs()) {
            if (coordinate < -RANGE_SLACK || coordinate > 1 + RANGE_SLACK) {
                return true;
            }
        }
        return false;
    }

    /** Catches what is too small to cover a texel, and lips that are closed in the layout too. */
    private boolean stacksVertices() {
        Arrays.fill(owners, Faces.NONE);
        var pointAt = new HashMap<Vector2f, Integer>();
        for (int corner : layout.vertices(faces)) {
            int point = faces.corners()[corner];
            int texel = raster.texel(layout.u(corner), layout.v(corner));
            Integer twin = pointAt.put(layout.uv(corner), point);
            if ((twin != null && (apart(point, twin, FOLD) || shapedApart(point, twin)))
                    || (owners[texel] != Faces.NONE && apart(point, owners[texel], TEXEL_SPAN))) {
                return true;
            }
            owners[texel] = point;
        }
        return false;
    }

    private boolean stacksTriangles() {
        Arrays.fill(owners, Faces.NONE);
        float fold = FOLD * figureSize;
        for (int next = 0; !found && next < faces.count(); next++) {
            int triangle = next;
            if (layout.has(triangle)) {
                found = layout.area(triangle) == 0 && faces.area(triangle, one).length() > fold * fold;
                raster.spans(triangle, (row, from, to) -> {
                    for (int texel = row * SIZE + from; texel < row * SIZE + to; texel++) {
                        found |= owners[texel] != Faces.NONE
                                && position(owners[texel], texel, one).distance(position(triangle, texel, other))
                                        > fold;
                        owners[texel] = triangle;
                    }
                });
            }
        }
        return found;
    }

    private Vector3f position(int triangle, int texel, Vector3f dest) {
        Vector2f weights = raster.weights(triangle, texel % SIZE, texel / SIZE, new Vector2f());
        return new Place(triangle, weights.x, weights.y).vector(faces.positions(), faces.corners(), dest);
    }

    private boolean apart(int a, int b, float fraction) {
        return Vectors.get(faces.positions(), a, one).distance(Vectors.get(faces.positions(), b, other))
                > fraction * figureSize;
    }

    private boolean shapedApart(int a, int b) {
        return figure.shapes().stream()
                .anyMatch(shape ->
                        !shape.offsets().at(a, one).equals(shape.offsets().at(b, other), 1e-4f * figureSize));
    }
}
