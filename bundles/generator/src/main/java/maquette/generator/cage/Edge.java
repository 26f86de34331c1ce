package maquette.generator.cage;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import maquette.mesh.IntList;

/** Two points of a cage, in no direction. */
record Edge(int low, int high) {

    static Edge between(int a, int b) {
        return new Edge(Math.min(a, b), Math.max(a, b));
    }

    /** Every edge, in the order met, with the faces beside it. */
    static Map<Edge, IntList> of(List<Face> faces) {
        var edges = new LinkedHashMap<Edge, IntList>();
        for (int index = 0; index < faces.size(); index++) {
            Face face = faces.get(index);
            for (int corner = 0; corner < face.size(); corner++) {
                edges.computeIfAbsent(between(face.point(corner), face.point(corner + 1)), _ -> new IntList())
                        .add(index);
            }
        }
        return edges;
    }
}
