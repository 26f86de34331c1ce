package maquette.generator.clay;

import java.util.List;
import java.util.stream.Stream;

/**
 * A solid whose surface is raised, or with a negative height engraved, where it passes through some zones. Unlike an
 * added form, relief has the same height however the solid under it swells.
 */
public record Relief(Form base, List<Zone> zones) implements Form {

    /**
     * The inside of a form, and a margin round it.
     *
     * @param margin how far outside the form the relief reaches; it has its full height as far inside
     */
    public record Zone(Form form, Ball bounds, float margin, float height) {}

    public static Relief on(Form base) {
        return new Relief(base, List.of());
    }

    public Relief raise(Form form, float margin, float height) {
        var zone = new Zone(form, form.bounds(), margin, height);
        return height == 0
                ? this
                : new Relief(
                        base, Stream.concat(zones.stream(), Stream.of(zone)).toList());
    }

    public Relief raisePair(Form form, float margin, float height) {
        return raise(form, margin, height).raise(form.mirrored(), margin, height);
    }

    @Override
    public float distance(float x, float y, float z) {
        float distance = base.distance(x, y, z);
        for (int i = 0; i < zones.size(); i++) {
            Zone zone = zones.get(i);
            float reach = zone.bounds.radius() + zone.margin;
            if (zone.bounds.centre().distanceSquared(x, y, z) < reach * reach) {
                distance -= zone.height * Ease.step(zone.margin, -zone.margin, zone.form.distance(x, y, z));
            }
        }
        return distance;
    }

    @Override
    public Ball bounds() {
        Ball ball = base.bounds();
        double highest = zones.stream().mapToDouble(Zone::height).max().orElse(0);
        return new Ball(ball.centre(), ball.radius() + 2 * (float) Math.max(highest, 0));
    }
}
