package maquette.generator.trim;

import java.util.function.Function;
import java.util.stream.Stream;
import maquette.generator.cage.Seam;
import maquette.generator.clay.Curve;
import maquette.generator.clay.Ease;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** A section carried along a spine from the middle of a socket. Its first rings melt into the socket's seam. */
record Sweep(Seam socket, Curve spine, Curve sections, Vector3fc facing) {

    /**
     * A place on the spine, and the crescent round it.
     *
     * @param cup how far the middle of the section lies behind its edges
     */
    record Station(float x, float y, float z, float halfWidth, float halfThickness, float cup) {
        static Station round(float x, float y, float z, float radius) {
            return new Station(x, y, z, radius, radius, 0);
        }
    }

    /** The share of the length over which the seam's shape fades. */
    private static final float ROOT = 0.3f;

    /** The facing is the way that the cup opens at the root. */
    static Sweep of(Seam socket, Vector3fc facing, Station... stations) {
        return new Sweep(
                socket,
                curve(stations, station -> new Vector3f(station.x, station.y, station.z)),
                curve(stations, station -> new Vector3f(station.halfWidth, station.halfThickness, station.cup)),
                facing);
    }

    /** The place at a share of the spine, with the section scaled by a girth. */
    Vector3f at(float along, float turn, float girth) {
        Vector3f misfit = socket.points().apply(turn).sub(swept(0, turn, 1));
        float held = Math.max(0, 1 - along / ROOT);
        return swept(along, turn, girth).fma(held * held, misfit);
    }

    /** 1 in the middle of the cup's face, 0 on its edges and -1 on its back. */
    float front(float turn) {
        return (float) StrictMath.sin(angle(turn));
    }

    /** Spaces rings more closely towards the tip, which a section of the {@link #tip} girth rounds off. */
    static float eased(float along) {
        return Ease.mix(along, along * (2 - along), Ease.step(0.4f, 1, along));
    }

    static float tip(float along) {
        float beyond = Math.max(0, (along - 0.93f) / 0.07f);
        return (float) Math.sqrt(Math.max(0, 1 - beyond * beyond));
    }

    private Vector3f swept(float along, float turn, float girth) {
        Vector3f forward = spine.carry(facing, along);
        Vector3f sideways = forward.cross(spine.heading(along), new Vector3f());
        Vector3f section = sections.at(along).mul(girth);
        float front = front(turn);
        return spine.at(along)
                .fma(section.x * (float) StrictMath.cos(angle(turn)), sideways)
                .fma(section.y * front + section.z * (0.6f - front * front), forward)
                .mul(Growth.MILLIMETRE)
                .add(socket.centre());
    }

    /** Starts a whole number of the seam's edges round, so that points fall on the crescent's corners. */
    private double angle(float turn) {
        Vector3f forward = spine.carry(facing, 0);
        Vector3f start = socket.points().apply(0).sub(socket.centre());
        double phase = StrictMath.atan2(start.dot(forward), start.dot(forward.cross(spine.heading(0), new Vector3f())));
        return Math.TAU * (Math.rint(16 * phase / Math.TAU) / 16 + turn);
    }

    private static Curve curve(Station[] stations, Function<Station, Vector3fc> part) {
        return Curve.through(Stream.of(stations).map(part).toList());
    }
}
