package maquette.api.omnipoint;

/** A place that survives reshaping and posing. A {@link Locator} says where it is now. Offsets are in metres at rest. */
public sealed interface OmniPoint {

    enum Kind {
        WORLD,
        JOINT,
        BONE,
        SURFACE
    }

    default Kind kind() {
        return switch (this) {
            case InWorld _ -> Kind.WORLD;
            case AtJoint _ -> Kind.JOINT;
            case AlongBone _ -> Kind.BONE;
            case OnSurface _ -> Kind.SURFACE;
        };
    }

    /** Stays put. */
    record InWorld(Triple position) implements OmniPoint {}

    /** Moves as a joint does. The offset is along the joint's own axes. */
    record AtJoint(Name joint, Triple offset) implements OmniPoint {}

    /**
     * Keeps its share of a bone that grows.
     *
     * @param fraction 0 at {@code head} and 1 at {@code tail}
     * @param offset along the axes of the head, which turns the bone
     */
    record AlongBone(Name head, Name tail, float fraction, Triple offset) implements OmniPoint {

        public AlongBone {
            if (!Float.isFinite(fraction)) {
                throw new IllegalArgumentException("The fraction of a bone must be finite");
            }
        }
    }

    /**
     * Sticks to a triangle.
     *
     * @param triangle counted within the mesh
     * @param u the weight of the triangle's second corner
     * @param v the weight of its third
     * @param offset x along the triangle's first edge, and z along its normal
     */
    record OnSurface(Name mesh, int triangle, float u, float v, Triple offset) implements OmniPoint {

        public OnSurface {
            if (triangle < 0 || !(u >= 0 && v >= 0 && u + v <= 1.0001f)) {
                throw new IllegalArgumentException("A surface point must lie in a triangle");
            }
        }
    }
}
