package maquette.format.gltf;

import maquette.mesh.Limits;

/**
 * Adds up what a file unpacks to, before any of it is allocated. Instances, shared accessors and accessors with no buffer
 * let a small file ask for any amount.
 */
final class Budget {
    /** A file may unpack to this many bytes, and {@link #EXPANSION} more for each of its own. */
    private static final long ALLOWANCE = 16 << 20;

    private static final long EXPANSION = 1000;

    private final Document document;
    private long vertices;
    private long triangles;
    private long bytes;

    Budget(Document document) {
        this.document = document;
    }

    void addGeometry(Json place, long moreVertices, long moreTriangles) {
        vertices += moreVertices;
        triangles += moreTriangles;
        check(place, vertices, Limits.VERTICES, "vertices");
        check(place, triangles, Limits.TRIANGLES, "triangles");
    }

    void addNumbers(Json place, long numbers) {
        bytes += Float.BYTES * numbers;
        check(place, bytes, Limits.BYTES, "bytes unpacked");
    }

    /** Call this once the accessors have been visited, and the file's size with its buffers is known. */
    void checkExpansion() {
        if (bytes > ALLOWANCE + EXPANSION * document.size()) {
            throw document.get("accessors")
                    .failure("the counts are larger than the file: its " + document.size() + " bytes would unpack to "
                            + bytes + ", and the limit is " + EXPANSION + " for each");
        }
    }

    static void check(Json place, long count, int limit, String things) {
        if (count > limit) {
            throw place.failure("the figure has at least " + count + " " + things + ", and the limit is " + limit);
        }
    }
}
