package maquette.generator.clay;

import java.util.Comparator;
import java.util.List;
import java.util.function.ToDoubleFunction;
import maquette.mesh.Bounds;
import maquette.mesh.FloatList;
import org.joml.Vector2f;
import org.joml.Vector3f;

/** A solid that flows through oval sections along y, and ends in a dome on each side. */
public final class Spindle implements Form {

    /** An oval, by its extent on x and z. */
    public record Section(float y, float minX, float maxX, float minZ, float maxZ) {}

    private static final int SAMPLES = 256;
    private static final int SIDES = 4;

    private final float[] outline = new float[SIDES * (SAMPLES + 2)];
    private final float bottom;
    private final float top;
    private final float dome;
    private final float squareness;
    private final Ball bounds;

    /**
     * A spindle through two or more sections, in any order.
     *
     * @param dome how far each end reaches beyond its section
     * @param squareness from 0 for ellipses to 1 for well rounded boxes
     */
    public Spindle(List<Section> sections, float dome, float squareness) {
        List<Section> sorted =
                sections.stream().sorted(Comparator.comparingDouble(Section::y)).toList();
        bottom = sorted.getFirst().y;
        top = sorted.getLast().y;
        this.dome = dome;
        this.squareness = squareness;
        List<ToDoubleFunction<Section>> sides = List.of(Section::minX, Section::maxX, Section::minZ, Section::maxZ);
        for (int side = 0; side < SIDES; side++) {
            Spline spline = Spline.through(sorted, Section::y, sides.get(side));
            for (int i = 0; i < SAMPLES + 2; i++) {
                outline[SIDES * i + side] = spline.at(Ease.mix(bottom, top, (float) i / SAMPLES));
            }
        }
        var corners = new FloatList();
        for (Section section : sorted) {
            corners.add(new Vector3f(section.minX, section.y - dome, section.minZ));
            corners.add(new Vector3f(section.maxX, section.y + dome, section.maxZ));
        }
        Bounds box = Bounds.of(corners.toArray());
        bounds = new Ball(box.centre(), box.size() / 2);
    }

    /** A place on the outline at some height, scaled about its middle. Turn 0 is towards +z, and a quarter +x. */
    public Vector3f at(float y, double turn, float scale) {
        float sample = sample(y);
        float u = (float) StrictMath.sin(Math.TAU * turn);
        float v = (float) StrictMath.cos(Math.TAU * turn);
        float reach = scale / (2 * level(u, v));
        return new Vector3f(
                Ease.mix(side(sample, 0), side(sample, 1), 0.5f + reach * u),
                y,
                Ease.mix(side(sample, 2), side(sample, 3), 0.5f + reach * v));
    }

    @Override
    public float distance(float x, float y, float z) {
        float sample = sample(y);
        float minX = side(sample, 0);
        float minZ = side(sample, 2);
        float radiusX = (side(sample, 1) - minX) / 2;
        float radiusZ = (side(sample, 3) - minZ) / 2;
        float u = (x - minX) / radiusX - 1;
        float v = (z - minZ) / radiusZ - 1;
        float w = (y - Math.clamp(y, bottom, top)) / dome;
        float flare = u * lean(sample, 0, u) / radiusX + v * lean(sample, 2, v) / radiusZ;
        float slope = Vector3f.length(u / radiusX, v / radiusZ, w / dome - flare);
        return slope > 0
                ? (Vector2f.length(level(u, v), w) - 1) * Vector3f.length(u, v, w) / slope
                : -Math.min(radiusX, radiusZ);
    }

    @Override
    public Ball bounds() {
        return bounds;
    }

    private float level(float u, float v) {
        float round = u * u + v * v;
        return (float) Math.sqrt(Math.sqrt(round * round - 2 * squareness * u * u * v * v));
    }

    /** How fast a place between two opposite sides, from -1 to 1, moves with y. Beyond them it is the nearer side's. */
    private float lean(float sample, int firstSide, float between) {
        float above = Math.min(sample + 1, SAMPLES);
        float below = Math.max(sample - 1, 0);
        float first = side(above, firstSide) - side(below, firstSide);
        float second = side(above, firstSide + 1) - side(below, firstSide + 1);
        return Ease.mix(first, second, Math.clamp((between + 1) / 2, 0, 1))
                * SAMPLES
                / ((above - below) * (top - bottom));
    }

    private float sample(float y) {
        return Math.clamp((y - bottom) / (top - bottom), 0, 1) * SAMPLES;
    }

    private float side(float sample, int side) {
        int below = (int) sample;
        return Ease.mix(outline[SIDES * below + side], outline[SIDES * (below + 1) + side], sample - below);
    }
}
