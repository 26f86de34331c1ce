package maquette.mesh;

import java.util.stream.IntStream;

/**
 * A mesh as a modelling program saved it, kept so that it can be written back the same way.
 *
 * @param faces the vertices of each face, before it was cut into triangles
 * @param places for each vertex, the number that the file gave its position
 */
public record Polygons(Rows faces, int[] places) {

    /** The same faces, where vertex {@code i} is a copy of {@code sources[i]} and the first keep their numbers. */
    Polygons split(int[] sources) {
        return new Polygons(
                faces, IntStream.of(sources).map(source -> places[source]).toArray());
    }

    Polygons reversed() {
        int[] corners = new int[faces.items().length];
        for (int face = 0; face < faces.count(); face++) {
            for (int i = 0; i < faces.size(face); i++) {
                corners[faces.start(face) + i] = faces.item(faces.end(face) - 1 - i);
            }
        }
        return new Polygons(new Rows(faces.starts(), corners), places);
    }
}
