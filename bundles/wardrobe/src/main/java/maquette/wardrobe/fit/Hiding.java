package maquette.wardrobe.fit;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import maquette.mesh.Figure;
import maquette.mesh.Mesh;

/** Splits the faces that are covered off their meshes. */
final class Hiding {
    private Hiding() {}

    /** @param covers sets of points. A face is covered if one of them has all of its corners. */
    static Figure of(Figure figure, List<BitSet> covers) {
        List<Mesh> meshes = new ArrayList<>();
        List<Mesh> hidden = new ArrayList<>();
        for (Mesh mesh : figure.meshes()) {
            BitSet covered = covered(mesh, covers);
            if (covered.isEmpty() || covered.cardinality() == mesh.triangleCount()) {
                meshes.add(covered.isEmpty() ? mesh : mesh.withHidden(true));
            } else {
                hidden.add(part(mesh, covered).withHidden(true));
                covered.flip(0, mesh.triangleCount());
                meshes.add(part(mesh, covered));
            }
        }
        meshes.addAll(hidden);
        return figure.withMeshes(meshes);
    }

    private static BitSet covered(Mesh mesh, List<BitSet> covers) {
        var covered = new BitSet();
        int[] points = mesh.vertices().points();
        int[] corners = mesh.triangles();
        var own = new BitSet();
        IntStream.of(points).forEach(own::set);
        for (BitSet cover : covers.stream().filter(own::intersects).toList()) {
            for (int at = 0; at < corners.length; at += 3) {
                if (cover.get(points[corners[at]])
                        && cover.get(points[corners[at + 1]])
                        && cover.get(points[corners[at + 2]])) {
                    covered.set(at / 3);
                }
            }
        }
        return covered;
    }

    private static Mesh part(Mesh mesh, BitSet triangles) {
        int[] chosen = triangles.stream().toArray();
        int[] corners = new int[3 * chosen.length];
        Arrays.setAll(corners, corner -> mesh.triangles()[3 * chosen[corner / 3] + corner % 3]);
        return mesh.withTriangles(corners);
    }
}
