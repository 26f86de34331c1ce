package maquette.mesh;

import java.util.stream.IntStream;

/**
 * A mesh as a modelling program saved it, kept so that it can be written back the same way.
 *
 * @param object the name of the file's object that held the faces, or empty
 * @param group the names of their groups, or empty
 * @param faces the vertices of each face, before it was cut into triangles
 * @param places for each vertex, the number that the file gave its position, from 0
 */
public record Polygons(String object, String group, Rows faces, int[] places) {

    /** The same faces, where vertex {@code i} is a copy of {@code sources[i]} and the first keep their numbers. */
    Polygons split(int[] sources) {
        return new Polygons(
                object,
                group,
                faces,
                IntStream.of(sources).map(source -> places[source]).toArray());
    }

    /** Each face keeps its first corner, and so the diagonal along which readers cut it. */
    Polygons reversed() {
        int[] corners = faces.items().clone();
        for (int face = 0; face < faces.count(); face++) {
            for (int i = 1; i < faces.size(face); i++) {
                corners[faces.start(face) + i] = faces.item(faces.end(face) - i);
            }
        }
        return new Polygons(object, group, new Rows(faces.starts(), corners), places);
    }
}
