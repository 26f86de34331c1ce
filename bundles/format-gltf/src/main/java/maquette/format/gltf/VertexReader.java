package maquette.format.gltf;

import java.util.stream.IntStream;
import maquette.mesh.FloatList;
import maquette.mesh.Mesh;
import maquette.mesh.Normals;
import maquette.mesh.Offsets;
import maquette.mesh.Vectors;
import maquette.mesh.Vertices;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/** Reads what a primitive says of its vertices' look, and mends the directions that exporters get wrong. */
final class VertexReader {
    private VertexReader() {}

    /** The vertices in the mesh's own space, with points numbered from {@code firstPoint}. */
    static Vertices read(Primitive primitive, float[] positions, int firstPoint) {
        float[] normals = normals(primitive, positions);
        return new Vertices(
                        IntStream.range(firstPoint, firstPoint + primitive.count())
                                .toArray(),
                        normals)
                .withNormals(
                        normals,
                        primitive.has("NORMAL") && primitive.has("TANGENT") ? tangents(primitive, normals) : null)
                .withUvs(primitive.sets("TEXCOORD").stream()
                        .map(name -> primitive.attribute(name, 2))
                        .toList())
                .withColours(primitive.sets("COLOR").stream()
                        .map(name -> colours(primitive, name))
                        .toList());
    }

    /** Lists the vertices that a target moves too: where it leaves their normals alone, that is authored as well. */
    static Offsets normalChanges(Offsets turns, Offsets moves) {
        var changes = new Offsets.Builder();
        var change = new Vector3f();
        int turn = 0;
        int move = 0;
        while (turn < turns.size() || move < moves.size()) {
            int turned = turn < turns.size() ? turns.indices()[turn] : Integer.MAX_VALUE;
            int moved = move < moves.size() ? moves.indices()[move] : Integer.MAX_VALUE;
            changes.add(
                    Math.min(turned, moved),
                    turned <= moved ? Vectors.get(turns.values(), turn++, change) : change.zero());
            move += moved <= turned ? 1 : 0;
        }
        return changes.build();
    }

    /**
     * Whether nearly all faces are wound against their normals. glTF lets a mirrored node turn the winding, yet tells
     * readers to ignore a skinned mesh's node, and exporters resolve that either way: only the normals say what they meant.
     */
    static boolean isInsideOut(Mesh mesh, float[] positions) {
        int[] points = mesh.vertices().points();
        int[] corners = mesh.triangles();
        var area = new Vector3f();
        var normal = new Vector3f();
        int along = 0;
        int against = 0;
        for (int at = 0; at < corners.length; at += 3) {
            Normals.area(positions, points[corners[at]], points[corners[at + 1]], points[corners[at + 2]], area);
            float agreement = area.dot(Vectors.get(mesh.vertices().normals(), corners[at], normal));
            along += agreement > 0 ? 1 : 0;
            against += agreement < 0 ? 1 : 0;
        }
        return against > 10 * along;
    }

    private static float[] normals(Primitive primitive, float[] positions) {
        float[] normals = primitive.has("NORMAL") ? primitive.directions("NORMAL", 3) : new float[positions.length];
        float[] smooth = null;
        boolean damaged = false;
        var normal = new Vector3f();
        for (int vertex = 0; vertex < primitive.count(); vertex++) {
            if (!makeUnit(Vectors.get(normals, vertex, normal))) {
                damaged |= !normal.isFinite();
                smooth = smooth == null ? Normals.smooth(positions, primitive.triangles()) : smooth;
                Vectors.get(smooth, vertex, normal);
            }
            Vectors.set(normals, vertex, normal);
        }
        if (damaged) {
            primitive.json().note("normals that are NaN or infinite were computed anew");
        }
        return normals;
    }

    /** Null if none has a direction, as when an exporter only pads its vertex layout. */
    private static float @Nullable [] tangents(Primitive primitive, float[] normals) {
        float[] written = primitive.directions("TANGENT", 4);
        var tangents = new FloatList();
        var tangent = new Vector3f();
        boolean any = false;
        for (int at = 0; at < written.length; at += 4) {
            if (makeUnit(tangent.set(written[at], written[at + 1], written[at + 2]))) {
                any = true;
            } else {
                Vectors.across(tangent.zero(), Vectors.get(normals, at / 4, new Vector3f()));
            }
            tangents.add(tangent);
            tangents.add(written[at + 3] < 0 ? -1 : 1);
        }
        return any ? tangents.toArray() : null;
    }

    /** False if the vector has no direction. One that is unit already keeps its bits. */
    private static boolean makeUnit(Vector3f vector) {
        float squared = vector.lengthSquared();
        if (!(squared >= Float.MIN_NORMAL && squared <= Float.MAX_VALUE)) {
            return false;
        }
        if (Math.abs(squared - 1) > 1e-6f) {
            vector.normalize();
        }
        return true;
    }

    private static float[] colours(Primitive primitive, String name) {
        int width = primitive.width(name) == 3 ? 3 : 4;
        float[] written = primitive.attribute(name, width);
        float[] colours = new float[4 * primitive.count()];
        for (int i = 0; i < colours.length; i++) {
            colours[i] = i % 4 < width ? Math.clamp(written[i / 4 * width + i % 4], 0, 1) : 1;
        }
        return colours;
    }
}
