package maquette.generator.clay;

import java.util.stream.Stream;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * A solid whose surface is raised, or with a negative height engraved, where it passes through some zones. Unlike an
 * added form, relief has the same height however the solid under it swells. Every step returns a new solid.
 */
public final class Relief implements Form {

    /** Its depth is 1 on its outline and 0 at its heart. */
    private record Zone(Ball bounds, Field depth, float plateau, float height) {}

    private final Form base;
    private final Zone[] zones;

    private Relief(Form base, Zone... zones) {
        this.base = base;
        this.zones = zones;
    }

    public static Relief on(Form base) {
        return new Relief(base);
    }

    /**
     * Adds a mound that fades to nothing on an ellipsoid.
     *
     * @param plateau the share of the radii within which it has its full height
     */
    public Relief mound(Ellipsoid zone, float plateau, float height) {
        Vector3fc centre = zone.centre();
        Vector3fc radii = zone.radii();
        Field depth = (x, y, z) -> Vector3f.length(
                (x - centre.x()) / radii.x(), (y - centre.y()) / radii.y(), (z - centre.z()) / radii.z());
        return with(new Zone(zone.bounds(), depth, plateau, height));
    }

    /** Adds a ridge that fades to nothing at some reach from a line. */
    public Relief ridge(Vector3fc from, Vector3fc to, float reach, float height) {
        var zone = new RoundCone(from, reach, to, reach);
        return with(new Zone(zone.bounds(), (x, y, z) -> 1 + zone.distance(x, y, z) / reach, 0, height));
    }

    @Override
    public float distance(float x, float y, float z) {
        float distance = base.distance(x, y, z);
        for (Zone zone : zones) {
            if (zone.bounds.centre().distanceSquared(x, y, z) < zone.bounds.radius() * zone.bounds.radius()) {
                distance -= zone.height * Ease.step(1, zone.plateau, zone.depth.distance(x, y, z));
            }
        }
        return distance;
    }

    @Override
    public Ball bounds() {
        double heights =
                Stream.of(zones).mapToDouble(zone -> Math.max(zone.height, 0)).sum();
        return new Ball(base.bounds().centre(), base.bounds().radius() + (float) heights);
    }

    private Relief with(Zone zone) {
        return zone.height == 0
                ? this
                : new Relief(
                        base, Stream.concat(Stream.of(zones), Stream.of(zone)).toArray(Zone[]::new));
    }
}
