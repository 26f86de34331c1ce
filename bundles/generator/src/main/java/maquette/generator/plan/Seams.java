package maquette.generator.plan;

import java.util.Map;
import maquette.generator.cage.Seam;
import org.joml.Vector3f;

/** The seams that parts of different packages share. */
public final class Seams {
    /** Level, from the throat round by the left: counter-clockwise from above. No body type moves it. */
    public static final Seam NECK = Seam.ellipse(
            12,
            new Vector3f(0, 1.40f, -0.015f),
            new Vector3f(0, 0, 0.046f),
            new Vector3f(0.045f, 0, 0),
            Map.of("neck", 1f));

    private Seams() {}
}
