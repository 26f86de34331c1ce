package maquette.mesh;

/** The largest input that Maquette takes. Readers check a count against its limit before they allocate for it. */
public final class Limits {
    public static final int VERTICES = 10_000_000;
    public static final int TRIANGLES = 20_000_000;
    public static final int JOINTS = 65_535;
    public static final int SHAPES = 65_535;

    /** Corners of a face that is not convex, as cutting one up takes quadratic time. */
    public static final int CONCAVE_CORNERS = 10_000;

    /** Sets of UVs, or of colours, on one mesh. */
    public static final int ATTRIBUTE_SETS = 32;

    /** Pixels along either side of an image. */
    public static final int IMAGE_SIDE = 16_384;

    /** Bytes in a file, or in all that it unpacks to: as near to 2 GiB as an array gets. */
    public static final int BYTES = Integer.MAX_VALUE - 8;

    /** The largest coordinate, in metres. Beyond it, areas overflow a float when they are squared. */
    public static final float COORDINATE = 1e8f;

    private Limits() {}
}
