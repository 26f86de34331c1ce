package maquette.export;

import static org.lwjgl.util.meshoptimizer.MeshOptimizer.*;

import java.lang.foreign.Arena;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import maquette.mesh.Bounds;
import maquette.mesh.Figure;
import maquette.mesh.Influences;
import maquette.mesh.IntList;
import maquette.mesh.Mesh;
import maquette.mesh.Offsets;
import maquette.mesh.Rows;
import maquette.mesh.Shape;
import maquette.mesh.Vectors;
import org.joml.Vector3f;

/**
 * Collapses the edges of one mesh with meshoptimizer. Its pieces go in together, so that a seam between two materials
 * shortens on both sides at once. Points that it shares with other meshes stay, so any two levels meet with no gap.
 */
final class Simplifier {
    /** Weights and shapes are too many to compare one by one, so each is projected onto a few random axes. */
    private static final int PROJECTED = 6;

    private static final int NORMAL = 3;
    private static final int COLOUR = 3;
    private static final int ATTRIBUTES = NORMAL + 2 * PROJECTED + COLOUR;
    private static final float NORMAL_WEIGHT = 0.25f;
    private static final float SKIN_WEIGHT = 0.25f;

    /** A shape's offsets are a share of the figure's size, and so small. */
    private static final float SHAPE_WEIGHT = 40;

    /** Of the mesh's extent. */
    private static final float MOST_ERROR = 0.1f;

    private static final int FEWEST_TRIANGLES = 8;

    private final List<Mesh> pieces;
    private final int[] starts;
    private final int[] triangles;
    private final float[] positions;
    private final float[] attributes;
    private final byte[] locks;

    /** @param motion for each point, its weights and shapes as projected */
    private Simplifier(Figure figure, List<Mesh> pieces, float[] motion, BitSet shared) {
        this.pieces = pieces;
        starts = new int[pieces.size() + 1];
        var corners = new IntList();
        for (int piece = 0; piece < pieces.size(); piece++) {
            int first = starts[piece];
            IntStream.of(pieces.get(piece).triangles()).forEach(vertex -> corners.add(first + vertex));
            starts[piece + 1] = first + pieces.get(piece).vertices().count();
        }
        triangles = corners.toArray();
        int[] points = pieces.stream()
                .flatMapToInt(piece -> IntStream.of(piece.vertices().points()))
                .toArray();
        positions = Vectors.select(figure.points().positions(), 3, points);
        attributes = new float[ATTRIBUTES * points.length];
        locks = new byte[points.length];
        Map<Vector3f, Integer> firstAtPlace = new HashMap<>();
        for (int vertex = 0; vertex < points.length; vertex++) {
            int piece = pieceOf(vertex);
            System.arraycopy(
                    pieces.get(piece).vertices().normals(),
                    3 * (vertex - starts[piece]),
                    attributes,
                    ATTRIBUTES * vertex,
                    NORMAL);
            System.arraycopy(
                    motion, 2 * PROJECTED * points[vertex], attributes, ATTRIBUTES * vertex + NORMAL, 2 * PROJECTED);
            List<float[]> colours = pieces.get(piece).vertices().colours();
            if (!colours.isEmpty()) {
                System.arraycopy(
                        colours.getFirst(),
                        4 * (vertex - starts[piece]),
                        attributes,
                        ATTRIBUTES * (vertex + 1) - COLOUR,
                        COLOUR);
            }
            Integer twin = firstAtPlace.putIfAbsent(Vectors.get(positions, vertex, new Vector3f()), vertex);
            if (twin != null && (points[twin] != points[vertex] || isSeam(twin, vertex))) {
                locks[vertex] |= (byte) meshopt_SimplifyVertex_Protect;
            }
            if (shared.get(points[vertex])) {
                locks[vertex] |= (byte) meshopt_SimplifyVertex_Lock;
            }
        }
    }

    /** One for each mesh that shows. */
    static List<Simplifier> of(Figure figure) {
        Map<List<Object>, List<Mesh>> wholes = new LinkedHashMap<>();
        figure.meshes().stream()
                .filter(mesh -> !mesh.hidden() && mesh.triangleCount() > 0)
                .forEach(mesh -> wholes.computeIfAbsent(
                                List.of(mesh.name(), mesh.joint(), mesh.skinned()), _ -> new ArrayList<>())
                        .add(mesh));
        var seen = new BitSet();
        var shared = new BitSet();
        for (List<Mesh> pieces : wholes.values()) {
            int[] points = pieces.stream()
                    .flatMapToInt(piece -> IntStream.of(piece.vertices().points()))
                    .toArray();
            IntStream.of(points).filter(seen::get).forEach(shared::set);
            IntStream.of(points).forEach(seen::set);
        }
        float[] motion = motion(figure);
        return wholes.values().stream()
                .map(pieces -> new Simplifier(figure, pieces, motion, shared))
                .toList();
    }

    /** The pieces with about a share of their triangles. Hard edges give way only if they would hold far more. */
    List<Mesh> simplified(float share) {
        int target = 3 * Math.max((int) (share * triangles.length / 3), FEWEST_TRIANGLES);
        int[] kept = target >= triangles.length ? triangles : collapsed(target, 0);
        if (kept.length > 1.2 * target) {
            kept = collapsed(target, meshopt_SimplifyPermissive);
        }
        int[] corners = kept.length == 0 ? triangles : kept;
        Rows byPiece = Rows.group(
                IntStream.range(0, corners.length / 3)
                        .map(triangle -> pieceOf(corners[3 * triangle]))
                        .toArray(),
                pieces.size());
        return IntStream.range(0, pieces.size())
                .mapToObj(piece -> pieces.get(piece)
                        .withTriangles(IntStream.of(byPiece.row(piece))
                                .filter(triangle -> pieceOf(corners[3 * triangle + 1]) == piece
                                        && pieceOf(corners[3 * triangle + 2]) == piece)
                                .flatMap(triangle -> IntStream.range(3 * triangle, 3 * triangle + 3))
                                .map(corner -> corners[corner] - starts[piece])
                                .toArray()))
                .filter(mesh -> mesh.triangleCount() > 0)
                .toList();
    }

    private static float[] motion(Figure figure) {
        var random = new Random(1);
        float[] motion = new float[2 * PROJECTED * figure.points().count()];
        Influences influences = figure.points().influences();
        double[] axes = random.doubles((long) PROJECTED * figure.skeleton().size(), -SKIN_WEIGHT, SKIN_WEIGHT)
                .toArray();
        for (int point = 0; point < influences.pointCount(); point++) {
            for (int i = influences.joints().start(point);
                    i < influences.joints().end(point);
                    i++) {
                for (int axis = 0; axis < PROJECTED; axis++) {
                    motion[2 * PROJECTED * point + axis] += influences.weights()[i]
                            * (float) axes[PROJECTED * influences.joints().item(i) + axis];
                }
            }
        }
        float scale =
                SHAPE_WEIGHT / Math.max(Bounds.of(figure.points().positions()).size(), Float.MIN_NORMAL);
        for (Shape shape : figure.shapes()) {
            Offsets offsets = shape.offsets();
            float[] shares = {scale * random.nextFloat(-1, 1), scale * random.nextFloat(-1, 1)};
            for (int i = 0; i < PROJECTED * offsets.size(); i++) {
                int axis = i % PROJECTED;
                motion[(2 * offsets.indices()[i / PROJECTED] + 1) * PROJECTED + axis] +=
                        shares[axis / 3] * offsets.values()[3 * (i / PROJECTED) + axis % 3];
            }
        }
        return motion;
    }

    /** No piece is empty, so the starts are distinct. */
    private int pieceOf(int vertex) {
        int found = Arrays.binarySearch(starts, vertex);
        return found >= 0 ? found : -found - 2;
    }

    private boolean isSeam(int one, int other) {
        int piece = pieceOf(one);
        int a = 2 * (one - starts[piece]);
        int b = 2 * (other - starts[piece]);
        return piece != pieceOf(other)
                || pieces.get(piece).vertices().uvs().stream()
                        .anyMatch(uvs -> !Arrays.equals(uvs, a, a + 2, uvs, b, b + 2));
    }

    private int[] collapsed(int target, int options) {
        float[] weights = new float[ATTRIBUTES];
        Arrays.fill(weights, 1);
        Arrays.fill(weights, 0, NORMAL, NORMAL_WEIGHT);
        try (var arena = Arena.ofConfined()) {
            IntBuffer result = words(arena, triangles.length).asIntBuffer();
            long count = meshopt_simplifyWithAttributes(
                    result,
                    words(arena, triangles.length).asIntBuffer().put(0, triangles),
                    words(arena, positions.length).asFloatBuffer().put(0, positions),
                    locks.length,
                    3 * Float.BYTES,
                    words(arena, attributes.length).asFloatBuffer().put(0, attributes),
                    ATTRIBUTES * Float.BYTES,
                    words(arena, weights.length).asFloatBuffer().put(0, weights),
                    words(arena, locks.length).put(0, locks),
                    target,
                    MOST_ERROR,
                    options,
                    null);
            int[] kept = new int[(int) count];
            result.get(kept);
            return kept;
        }
    }

    private static ByteBuffer words(Arena arena, int count) {
        return arena.allocate((long) Integer.BYTES * count, Integer.BYTES)
                .asByteBuffer()
                .order(ByteOrder.nativeOrder());
    }
}
