package maquette.wardrobe.fit;

import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import maquette.api.Failure;
import maquette.mesh.Bounds;
import maquette.mesh.Faces;
import maquette.mesh.Figure;
import maquette.mesh.Lazy;
import maquette.mesh.Mesh;
import maquette.mesh.Normals;
import maquette.mesh.Place;
import maquette.mesh.Rows;
import maquette.mesh.Vectors;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** The surface of a body that garments hang on, in the form that they were modelled on. */
final class Skin {
    private static final float PERSON = 1.7f;

    private final Figure figure;
    private final Faces faces;
    private final Rows cornersOfPoint;
    private final int[] points;
    private final float size;
    private final Lazy<Underlay> underlay = new Lazy<>(() -> Underlay.of(this));

    /** @param figure has only the meshes that count as skin */
    Skin(Figure figure) {
        this.figure = figure;
        faces = new Faces(figure);
        cornersOfPoint = Rows.group(faces.corners(), figure.points().count());
        points = IntStream.range(0, cornersOfPoint.count())
                .filter(point -> cornersOfPoint.size(point) > 0)
                .toArray();
        size = longestSide(Vectors.select(faces.positions(), 3, points));
    }

    /** Those of the given meshes that are anchored to nothing. */
    static Skin of(Figure body, BitSet meshes, float[] positions) {
        BitSet anchored = body.points().anchors().points();
        List<Mesh> bare = meshes.stream()
                .mapToObj(body.meshes()::get)
                .filter(mesh -> IntStream.of(mesh.vertices().points()).noneMatch(anchored::get))
                .toList();
        var skin = new Skin(body.withMeshes(bare).withPoints(body.points().withPositions(positions)));
        if (!(skin.size > 0)) {
            throw new Failure("the body has no surface to dress");
        }
        return skin;
    }

    static float longestSide(float[] positions) {
        Vector3f extent = Bounds.of(positions).extent();
        return extent.get(extent.maxComponent());
    }

    Figure figure() {
        return figure;
    }

    Faces faces() {
        return faces;
    }

    int[] triangles() {
        return faces.corners();
    }

    Rows cornersOfPoint() {
        return cornersOfPoint;
    }

    /** Those of the body that it has. */
    int[] points() {
        return points;
    }

    Underlay underlay() {
        return underlay.get();
    }

    /** The longest side. */
    float size() {
        return size;
    }

    /** What a metre on a person is on this body. */
    float unit() {
        return size / PERSON;
    }

    Vector3f position(Place place, Vector3f dest) {
        return place.vector(faces.positions(), faces.corners(), dest);
    }

    Vector3f normal(Place place, Vector3f dest) {
        return Vectors.unit(place.vector(faces.normals(), faces.corners(), dest));
    }

    /** The unit normal at a place in any form, worked out from the faces round it. */
    Vector3f normal(float[] positions, Place place, Vector3f dest) {
        int[] triangles = triangles();
        var area = new Vector3f();
        var sum = new Vector3f();
        dest.zero();
        for (int corner = 0; corner < 3; corner++) {
            int point = triangles[3 * place.triangle() + corner];
            if (place.weight(corner) > 0) {
                sum.zero();
                for (int i = cornersOfPoint.start(point); i < cornersOfPoint.end(point); i++) {
                    int first = cornersOfPoint.item(i) / 3 * 3;
                    sum.add(Normals.area(
                            positions, triangles[first], triangles[first + 1], triangles[first + 2], area));
                }
                dest.fma(place.weight(corner), Vectors.unit(sum));
            }
        }
        return Vectors.unit(dest);
    }

    Place nearest(Vector3fc position) {
        return faces.bvh().nearest(position).orElseThrow().place();
    }

    /** The distance from a place to a position, which is negative under the skin. */
    float height(Vector3fc position, Place place) {
        Vector3f offset = position(place, new Vector3f()).negate().add(position);
        return Math.copySign(offset.length(), offset.dot(normal(place, new Vector3f())));
    }

    /** The cosine between a triangle's normal and a unit direction. */
    float facing(int triangle, Vector3fc direction) {
        return faces.bvh().facing(triangle, direction);
    }
}
