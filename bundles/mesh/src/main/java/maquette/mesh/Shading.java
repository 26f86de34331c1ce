package maquette.mesh;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.joml.Matrix3f;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/**
 * A mesh's normals and tangents, held in the frames of their {@link Wedges}. However the surface then moves, turning
 * them by the moved frames carries hard edges and custom normals along, and leaves still places exactly as they were.
 */
public final class Shading {
    private final Wedges wedges;
    private final int[] wedgeOfVertex;
    private final Vertices vertices;
    private final float[] rest;
    private final float[] localNormals;
    private final float @Nullable [] localTangents;

    /** By shape, what its authored normals add to the local ones. */
    private final Map<Integer, Offsets> authored = new TreeMap<>();

    /** The points that the normals depend on. */
    private final Lazy<BitSet> support = new Lazy<>(this::findSupport);

    private Shading(Figure figure, Wedges wedges, int mesh) {
        this.wedges = wedges;
        wedgeOfVertex = wedges.ofVertex().get(mesh);
        vertices = figure.meshes().get(mesh).vertices();
        rest = figure.points().positions();
        localNormals = vertices.normals().clone();
        localTangents = copy(vertices.tangents());
        var frame = new Matrix3f();
        for (int vertex = 0; vertex < vertices.count(); vertex++) {
            turn(wedges.frame(wedgeOfVertex[vertex], rest, frame).transpose(), vertex, localNormals, localTangents);
        }
    }

    /** The shading of each mesh of a figure. */
    public static List<Shading> of(Figure figure, Wedges wedges) {
        List<Shading> meshes = new ArrayList<>();
        for (int mesh = 0; mesh < figure.meshes().size(); mesh++) {
            meshes.add(new Shading(figure, wedges, mesh));
        }
        for (int shape = 0; shape < figure.shapes().size(); shape++) {
            float[] shaped = null;
            for (Shading mesh : meshes) {
                Offsets changes = mesh.vertices.shapeNormals().get(shape);
                if (changes != null) {
                    shaped = shaped == null ? figure.shaped(shape) : shaped;
                    mesh.authored.put(shape, mesh.toLocal(changes, shaped));
                }
            }
        }
        return List.copyOf(meshes);
    }

    /** Whether {@link #localNormals} depends on the shape weights. */
    public boolean hasAuthoredShapes() {
        return !authored.isEmpty();
    }

    /** Each vertex's normal in its wedge's frame, in a new array. They need making unit once turned. */
    public float[] localNormals(float[] shapeWeights) {
        float[] normals = localNormals.clone();
        authored.forEach((shape, offsets) -> offsets.addTo(normals, shapeWeights[shape]));
        return normals;
    }

    /** Each vertex's tangent in its wedge's frame, and its handedness, if the mesh has tangents. */
    public float @Nullable [] localTangents() {
        return localTangents;
    }

    /**
     * The mesh's vertices on a moved surface.
     *
     * @param normals the normal of each wedge there
     * @param mirrored whether the move turned the mesh into its mirror image, so that those normals point inward
     */
    public Vertices carry(float[] positions, float[] normals, float[] shapeWeights, boolean mirrored) {
        float[] carriedNormals = localNormals(shapeWeights);
        float[] carriedTangents = copy(localTangents);
        var frame = new Matrix3f();
        var normal = new Vector3f();
        for (int vertex = 0; vertex < vertices.count(); vertex++) {
            int wedge = wedgeOfVertex[vertex];
            wedges.frame(wedge, positions, Vectors.get(normals, wedge, normal), frame);
            turn(mirrored ? frame.scale(1, 1, -1) : frame, vertex, carriedNormals, carriedTangents);
            if (mirrored && carriedTangents != null) {
                carriedTangents[4 * vertex + 3] *= -1;
            }
        }
        return vertices.withNormals(carriedNormals, carriedTangents);
    }

    /**
     * How a shape at weight 1 changes the vertices' normals, for a format that stores this.
     *
     * @param shaped the points with that shape applied
     */
    public Offsets normalOffsets(int shape, float[] shaped) {
        Offsets changes = vertices.shapeNormals().getOrDefault(shape, Offsets.NONE);
        boolean[] moved = moved(shaped);
        if (moved.length == 0) {
            return changes;
        }
        var offsets = new Offsets.Builder();
        var frame = new Matrix3f();
        var normal = new Vector3f();
        var before = new Vector3f();
        int listed = 0;
        for (int vertex = 0; vertex < vertices.count(); vertex++) {
            if (listed < changes.size() && changes.indices()[listed] == vertex) {
                offsets.add(vertex, Vectors.get(changes.values(), listed++, normal));
            } else if (bends(wedgeOfVertex[vertex], moved)) {
                Vectors.get(localNormals, vertex, normal).mul(wedges.frame(wedgeOfVertex[vertex], shaped, frame));
                offsets.add(vertex, normal.sub(Vectors.get(vertices.normals(), vertex, before)));
            }
        }
        return offsets.build();
    }

    /** Whether each point has moved, or nothing if none of the support has: most shapes leave most meshes alone. */
    private boolean[] moved(float[] shaped) {
        boolean[] moved = {};
        BitSet points = support.get();
        for (int start = points.nextSetBit(0); start >= 0; ) {
            int end = points.nextClearBit(start);
            int at = Arrays.mismatch(rest, 3 * start, 3 * end, shaped, 3 * start, 3 * end);
            if (at >= 0 && moved.length == 0) {
                moved = new boolean[rest.length / 3];
            }
            for (int point = at < 0 ? end : start + at / 3; point < end; point++) {
                moved[point] = rest[3 * point] != shaped[3 * point]
                        || rest[3 * point + 1] != shaped[3 * point + 1]
                        || rest[3 * point + 2] != shaped[3 * point + 2];
            }
            start = points.nextSetBit(end);
        }
        return moved;
    }

    private BitSet findSupport() {
        var points = new BitSet();
        Rows outlines = wedges.outlines();
        for (int wedge : wedgeOfVertex) {
            points.set(wedges.points()[wedge]);
            for (int i = outlines.start(wedge); i < outlines.end(wedge); i++) {
                points.set(outlines.item(i));
            }
        }
        return points;
    }

    private boolean bends(int wedge, boolean[] moved) {
        Rows outlines = wedges.outlines();
        boolean bends = moved[wedges.points()[wedge]];
        for (int i = outlines.start(wedge); !bends && i < outlines.end(wedge); i++) {
            bends = moved[outlines.item(i)];
        }
        return bends;
    }

    private Offsets toLocal(Offsets changes, float[] shaped) {
        float[] local = new float[changes.values().length];
        var frame = new Matrix3f();
        var normal = new Vector3f();
        var other = new Vector3f();
        for (int i = 0; i < changes.size(); i++) {
            int vertex = changes.indices()[i];
            Vectors.get(vertices.normals(), vertex, normal).add(Vectors.get(changes.values(), i, other));
            Vectors.unit(normal).mulTranspose(wedges.frame(wedgeOfVertex[vertex], shaped, frame));
            Vectors.set(local, i, normal.sub(Vectors.get(localNormals, vertex, other)));
        }
        return new Offsets(changes.indices(), local);
    }

    private static void turn(Matrix3f frame, int vertex, float[] normals, float @Nullable [] tangents) {
        var vector = new Vector3f();
        Vectors.set(
                normals,
                vertex,
                Vectors.unit(Vectors.get(normals, vertex, vector).mul(frame)));
        if (tangents != null) {
            int at = 4 * vertex;
            Vectors.unit(
                    vector.set(tangents[at], tangents[at + 1], tangents[at + 2]).mul(frame));
            tangents[at] = vector.x;
            tangents[at + 1] = vector.y;
            tangents[at + 2] = vector.z;
        }
    }

    private static float @Nullable [] copy(float @Nullable [] tangents) {
        return tangents == null ? null : tangents.clone();
    }
}
