package maquette.generator.cage;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import maquette.mesh.FloatList;
import maquette.mesh.IntList;
import maquette.mesh.Vectors;
import org.joml.Vector3f;

/**
 * One step of Catmull and Clark, "Recursively generated B-spline surfaces on arbitrary topological meshes" (1978).
 * Borders and creases become B-splines of their own points, and UVs are divided evenly. Each new point is a weighted sum
 * of old ones, and the same sums carry positions, channels and shapes.
 */
final class Subdivision {
    private final Cage coarse;
    private final List<Face> faces;
    private final int[] pointOfPoint;
    private final Map<Edge, Integer> pointOfEdge = new HashMap<>();
    private final int firstFacePoint;

    private final IntList targets = new IntList();
    private final IntList sources = new IntList();
    private final FloatList shares = new FloatList();
    private int count;

    Subdivision(Cage coarse) {
        this.coarse = coarse;
        faces = coarse.faces();
        pointOfPoint = new int[coarse.pointCount()];
        Map<Edge, IntList> edges = Edge.of(faces);
        addOldPoints(edges);
        edges.forEach(this::addEdgePoint);
        firstFacePoint = count;
        faces.forEach(face -> takeFace(count++, face, 1));
    }

    Cage cage() {
        var fine = new Cage();
        float[] positions = carry(coarse.positions(), 3);
        fine.ring(count, point -> Vectors.get(positions, point, new Vector3f()));
        coarse.channels("").forEach(name -> fine.channels.put(name, carry(coarse.channel(name), 1)));
        coarse.shapes.forEach((name, offsets) -> fine.shapes.put(name, carry(offsets, 3)));
        for (int face = 0; face < faces.size(); face++) {
            for (int corner = 0; corner < faces.get(face).size(); corner++) {
                fine.faces().add(quarter(faces.get(face), corner, firstFacePoint + face));
            }
        }
        coarse.creases.stream()
                .filter(pointOfEdge::containsKey)
                .forEach(edge -> fine.crease(
                        pointOfPoint[edge.low()], between(edge.low(), edge.high()), pointOfPoint[edge.high()]));
        coarse.hems().forEach(hem -> fine.hems().add(new Cage.Hem(hem.seam(), divided(hem.ring()))));
        return fine;
    }

    private void addOldPoints(Map<Edge, IntList> edges) {
        int[] valence = new int[pointOfPoint.length];
        int[] sharpness = new int[pointOfPoint.length];
        edges.forEach((edge, beside) -> {
            for (int end : new int[] {edge.low(), edge.high()}) {
                valence[end]++;
                sharpness[end] += sharp(edge, beside) ? 1 : 0;
            }
        });
        for (int point = 0; point < valence.length; point++) {
            if (valence[point] > 0) {
                pointOfPoint[point] = count++;
                float smooth = 1 - 2f / valence[point];
                take(pointOfPoint[point], point, sharpness[point] < 2 ? smooth : sharpness[point] == 2 ? 0.75f : 1);
            }
        }
        edges.forEach((edge, beside) -> {
            for (int end : new int[] {edge.low(), edge.high()}) {
                int other = edge.low() + edge.high() - end;
                if (sharpness[end] < 2) {
                    float share = 1f / (valence[end] * valence[end]);
                    take(pointOfPoint[end], other, share);
                    takeFace(pointOfPoint[end], faces.get(beside.get(0)), share / 2);
                    takeFace(pointOfPoint[end], faces.get(beside.get(beside.size() - 1)), share / 2);
                } else if (sharpness[end] == 2 && sharp(edge, beside)) {
                    take(pointOfPoint[end], other, 0.125f);
                }
            }
        });
    }

    private void addEdgePoint(Edge edge, IntList beside) {
        int point = count++;
        pointOfEdge.put(edge, point);
        boolean sharp = sharp(edge, beside);
        take(point, edge.low(), sharp ? 0.5f : 0.25f);
        take(point, edge.high(), sharp ? 0.5f : 0.25f);
        if (!sharp) {
            takeFace(point, faces.get(beside.get(0)), 0.25f);
            takeFace(point, faces.get(beside.get(1)), 0.25f);
        }
    }

    private boolean sharp(Edge edge, IntList beside) {
        return beside.size() != 2 || coarse.creases.contains(edge);
    }

    private void takeFace(int target, Face face, float share) {
        for (int point : face.points()) {
            take(target, point, share / face.size());
        }
    }

    private void take(int target, int source, float share) {
        targets.add(target);
        sources.add(source);
        shares.add(share);
    }

    private float[] carry(float[] values, int width) {
        // Doubles hide the order of the sums, so that twin points stay mirror images.
        double[] sums = new double[width * count];
        for (int term = 0; term < targets.size(); term++) {
            for (int i = 0; i < width; i++) {
                sums[width * targets.get(term) + i] +=
                        (double) shares.get(term) * values[width * sources.get(term) + i];
            }
        }
        float[] carried = new float[sums.length];
        for (int i = 0; i < sums.length; i++) {
            carried[i] = (float) sums[i];
        }
        return carried;
    }

    private Face quarter(Face face, int corner, int middle) {
        int point = face.point(corner);
        int size = face.size();
        float[] uvs = new float[8];
        for (int axis = 0; axis < 2; axis++) {
            float own = face.uvs()[2 * corner + axis];
            uvs[axis] = own;
            uvs[2 + axis] = (own + face.uvs()[2 * ((corner + 1) % size) + axis]) / 2;
            uvs[6 + axis] = (own + face.uvs()[2 * ((corner + size - 1) % size) + axis]) / 2;
            for (int each = 0; each < size; each++) {
                uvs[4 + axis] += face.uvs()[2 * each + axis] / size;
            }
        }
        int[] points = {
            pointOfPoint[point], between(point, face.point(corner + 1)), middle, between(point, face.point(corner - 1))
        };
        return new Face(points, uvs, face.material());
    }

    private int[] divided(int[] ring) {
        return IntStream.range(0, 2 * ring.length)
                .map(i ->
                        i % 2 == 0 ? pointOfPoint[ring[i / 2]] : between(ring[i / 2], ring[(i / 2 + 1) % ring.length]))
                .toArray();
    }

    private int between(int a, int b) {
        Integer point = pointOfEdge.get(Edge.between(a, b));
        if (point == null) {
            throw new IllegalStateException("No edge joins points " + a + " and " + b);
        }
        return point;
    }
}
