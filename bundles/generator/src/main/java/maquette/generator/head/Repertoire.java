package maquette.generator.head;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import maquette.generator.cage.Cage;
import maquette.mesh.Offsets;
import maquette.mesh.Vectors;
import org.joml.Vector3f;

/** The shapes of one part, as they are added. None moves what all heads share. */
final class Repertoire {
    /** Less than this many millimetres is no movement. */
    private static final float LEAST = 0.01f;

    private final List<Site> sites;
    private final Map<String, float[]> offsets = new LinkedHashMap<>();

    Repertoire(List<Site> sites) {
        this.sites = sites;
    }

    void add(String name, Move move) {
        float[] values = new float[3 * sites.size()];
        for (int point = 0; point < sites.size(); point++) {
            Site site = sites.get(point);
            if (site.freedom() > 0) {
                Vectors.set(values, point, move.of(site).mul(site.freedom()));
            }
        }
        offsets.put(name, values);
    }

    /** Adds a shape of the left side and its mirror image, with Left and Right after their name. */
    void addPair(String name, Move left) {
        add(name + "Left", left);
        add(name + "Right", left.mirrored());
    }

    /** Adds a sum of earlier shapes. */
    void add(Blend blend) {
        float[] sum = new float[3 * sites.size()];
        blend.weights()
                .forEach((name, weight) -> Offsets.of(Objects.requireNonNull(offsets.get(name), name))
                        .addTo(sum, weight));
        offsets.put(blend.name(), sum);
    }

    List<String> names() {
        return List.copyOf(offsets.keySet());
    }

    /** Gives a cage in metres those that move any of it. */
    void giveTo(Cage cage) {
        float[] rest = cage.positions();
        var offset = new Vector3f();
        offsets.forEach((name, values) -> {
            float[] target = rest.clone();
            for (int point = 0; point < sites.size(); point++) {
                if (Vectors.get(values, point, offset).lengthSquared() > LEAST * LEAST) {
                    Vectors.add(target, point, offset.mul(HeadSpace.MILLIMETRE));
                }
            }
            if (!Arrays.equals(target, rest)) {
                cage.shape(name, target);
            }
        });
    }
}
