package maquette.generator.clothes;

import java.util.List;
import org.joml.Vector3f;

/** The holes that a wearer's tail and wings need. */
final class Openings {
    private Openings() {}

    /** Keeps the cloth that is clear of them. */
    static Pattern clear(Wearer wearer) {
        Pattern tail = hole(wearer, Wearer.Opening.TAIL, 0.044f, 0.044f);
        Pattern wings = hole(wearer, Wearer.Opening.WINGS, 0.034f, 0.058f);
        return spot -> Math.max(tail.at(spot), wings.at(spot));
    }

    /** Whether a border runs all the way round one. */
    static boolean surrounds(Border border) {
        Pattern clear = clear(border.drape().wearer());
        return border.mean(spot -> Math.abs(clear.at(spot))) < 0.004f;
    }

    static List<Course> binding(Fabric cloth, Fabric trim) {
        return Course.band(cloth, trim, 0.009f, 0.002f);
    }

    private static Pattern hole(Wearer wearer, Wearer.Opening opening, float radius, float halfHeight) {
        return wearer.opening(opening)
                .<Pattern>map(centre -> spot -> radius
                        - Vector3f.length(
                                spot.side() - centre.x(),
                                (spot.at().y() - centre.y()) * radius / halfHeight,
                                (spot.at().z() - centre.z()) / 2))
                .orElse(_ -> -1);
    }
}
