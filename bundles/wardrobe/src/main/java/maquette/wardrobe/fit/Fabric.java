package maquette.wardrobe.fit;

import java.util.Arrays;
import java.util.Optional;
import java.util.function.IntPredicate;
import maquette.mesh.Bvh;
import maquette.mesh.Faces;
import maquette.mesh.Figure;
import maquette.mesh.IntList;
import maquette.mesh.Place;
import maquette.mesh.Rings;
import maquette.mesh.Rows;
import maquette.mesh.Vectors;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** A garment's surface as it was modelled, in its own numbering. */
final class Fabric {
    /** How far a ray starts from the cloth that it leaves. */
    private static final float LIFT = 1e-4f;

    private final Figure figure;
    private final Faces faces;
    private final Rows neighbours;
    private final Rows cornersOfPoint;

    Fabric(Figure figure) {
        this.figure = figure;
        faces = new Faces(figure);
        cornersOfPoint = Rows.group(faces.corners(), count());
        neighbours = neighbours(faces.corners(), cornersOfPoint);
    }

    /** For each point, the others that share an edge with it. */
    static Rows neighbours(int[] triangles, Rows cornersOfPoint) {
        var rows = new Rows.Builder();
        int[] listedFor = new int[cornersOfPoint.count()];
        Arrays.fill(listedFor, -1);
        for (int point = 0; point < listedFor.length; point++) {
            listedFor[point] = point;
            for (int i = cornersOfPoint.start(point); i < cornersOfPoint.end(point); i++) {
                int first = cornersOfPoint.item(i) / 3 * 3;
                for (int corner = first; corner < first + 3; corner++) {
                    if (listedFor[triangles[corner]] != point) {
                        listedFor[triangles[corner]] = point;
                        rows.add(triangles[corner]);
                    }
                }
            }
            rows.endRow();
        }
        return rows.build();
    }

    static float distance(float[] positions, int a, int b) {
        return Vector3f.length(
                positions[3 * a] - positions[3 * b],
                positions[3 * a + 1] - positions[3 * b + 1],
                positions[3 * a + 2] - positions[3 * b + 2]);
    }

    Figure figure() {
        return figure;
    }

    Faces faces() {
        return faces;
    }

    int count() {
        return figure.points().count();
    }

    int[] triangles() {
        return faces.corners();
    }

    Rows neighbours() {
        return neighbours;
    }

    Vector3f position(int point) {
        return figure.points().position(point, new Vector3f());
    }

    float distance(int a, int b) {
        return distance(faces.positions(), a, b);
    }

    boolean hasCorner(int triangle, IntPredicate which) {
        int[] corners = triangles();
        return which.test(corners[3 * triangle])
                || which.test(corners[3 * triangle + 1])
                || which.test(corners[3 * triangle + 2]);
    }

    /** Whether a point is on an open edge. */
    boolean isOnBorder(int point) {
        return neighbours.size(point) > cornersOfPoint.size(point);
    }

    /** The first cloth that a ray from one of its own points meets within reach. */
    Optional<Place> behind(int point, Vector3fc direction, float reach, float unit) {
        return faces.bvh()
                .cast(position(point).fma(LIFT * unit, direction), direction, reach)
                .map(Bvh.Hit::place);
    }

    /**
     * A number for each triangle, shared by those that are joined across edges.
     *
     * @param sharpest the cosine of the sharpest fold that still joins two
     */
    int[] panels(float sharpest) {
        int[] triangles = triangles();
        int[] panels = new int[faces.count()];
        Arrays.fill(panels, -1);
        var normal = new Vector3f();
        var other = new Vector3f();
        var open = new IntList();
        for (int seed = 0, next = 0; seed < panels.length; seed++) {
            if (panels[seed] < 0) {
                panels[seed] = seed;
                open.add(seed);
            }
            for (; next < open.size(); next++) {
                int triangle = open.get(next);
                Vectors.unit(faces.area(triangle, normal));
                for (int corner = 3 * triangle; corner < 3 * triangle + 3; corner++) {
                    int end = triangles[Rings.next(corner)];
                    for (int i = cornersOfPoint.start(end); i < cornersOfPoint.end(end); i++) {
                        int across = cornersOfPoint.item(i);
                        if (panels[across / 3] < 0
                                && triangles[Rings.next(across)] == triangles[corner]
                                && Vectors.unit(faces.area(across / 3, other)).dot(normal) >= sharpest) {
                            panels[across / 3] = seed;
                            open.add(across / 3);
                        }
                    }
                }
            }
        }
        return panels;
    }
}
