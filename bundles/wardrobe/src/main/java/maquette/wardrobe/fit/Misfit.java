package maquette.wardrobe.fit;

import java.util.Locale;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.DoublePredicate;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import maquette.api.Failure;
import maquette.api.files.OpenOptions.Units;
import maquette.mesh.Affine;
import maquette.mesh.Figure;
import maquette.mesh.Vectors;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Vector3f;

/** Tells why a mesh cannot be a garment for a body, by trying the mistakes that exporters invite. */
final class Misfit {
    private static final int SAMPLES = 200;

    // Cloth between these heights lies on the skin.
    private static final float SUNK = -0.012f;
    private static final float RAISED = 0.05f;

    // As shares of the body's size: how far off the nearest and the middling cloth may be, and how large a garment.
    private static final float NEAREST = 0.15f;
    private static final float MIDDLING = 0.3f;
    private static final float OFF = 0.1f;
    private static final float SMALLEST = 0.03f;
    private static final float SMALL = 0.15f;
    private static final float LARGE = 1.3f;
    private static final float LARGEST = 3;

    private final Skin skin;
    private final float[] samples;
    private final float size;

    private Misfit(Figure garment, Skin skin) {
        this.skin = skin;
        int[] corners = garment.pointTriangles();
        if (corners.length == 0) {
            throw new Failure("it has no faces");
        }
        int[] chosen = new SplittableRandom(1)
                .ints(SAMPLES, 0, corners.length)
                .map(corner -> corners[corner])
                .toArray();
        samples = Vectors.select(garment.points().positions(), 3, chosen);
        size = Skin.longestSide(samples);
    }

    /** The share of a garment that lies on the skin. */
    static double closeness(Figure garment, Skin skin) {
        var misfit = new Misfit(garment, skin);
        return misfit.onSkin(misfit.heights(new Matrix4d()));
    }

    /** @throws Failure if the garment was not modelled on this body */
    static void check(Figure garment, Skin skin) {
        var misfit = new Misfit(garment, skin);
        double[] heights = misfit.heights(new Matrix4d());
        Optional<String> misplaced = misfit.misplaced(heights);
        // A wide skirt is off the skin too, and some change may bring it closer by chance, so each needs its own
        // grounds.
        boolean small = misfit.size < SMALL * skin.size();
        boolean large = misfit.size > LARGE * skin.size();
        boolean off = heights[SAMPLES / 2] > OFF * skin.size();
        DoublePredicate suspected =
                scale -> misplaced.isPresent() || (scale < 1 ? large : scale == 1 ? off : small && scale >= 10);
        Optional<String> cause = misfit.mistake(suspected).or(() -> misplaced);
        if (cause.isPresent()) {
            throw new Failure(cause.get());
        }
    }

    /** The change of unit or axis that puts most of the garment on the skin, if any puts half of it there. */
    private Optional<String> mistake(DoublePredicate suspected) {
        double best = 0.5;
        String cause = null;
        for (Units unit : Units.values()) {
            for (float scale : unit == Units.M ? new float[] {1} : new float[] {unit.metres(), 1 / unit.metres()}) {
                float share = scale * size / skin.size();
                for (int turns = 0; turns < 2 && share > SMALLEST && share < LARGE && suspected.test(scale); turns++) {
                    double close = onSkin(heights(
                            new Matrix4d().rotationX(-turns * Math.PI / 2).scale(scale)));
                    if (close > best && (scale != 1 || turns == 1)) {
                        best = close;
                        cause = advice(unit, scale, turns == 1);
                    }
                }
            }
        }
        return Optional.ofNullable(cause);
    }

    private String advice(Units unit, float scale, boolean turned) {
        String axis = turned ? " --up z" : "";
        if (scale == 1) {
            return "it lies on its side, far from the body, as if Z were up. It fits with" + axis + ".";
        }
        return wrongSize()
                + (scale < 1
                        ? " It fits with --units " + unit.name().toLowerCase(Locale.ROOT) + axis + "."
                        : String.format(
                                Locale.ROOT, " It fits at %.4g times its size; export both in one unit.", scale));
    }

    private Optional<String> misplaced(double[] heights) {
        if (size > LARGEST * skin.size()) {
            return Optional.of(wrongSize() + " Name its unit with --units.");
        }
        double middling = heights[SAMPLES / 2];
        boolean far = heights[0] > NEAREST * skin.size() || middling > MIDDLING * skin.size();
        boolean inside = heights[SAMPLES * 3 / 4] < SUNK * skin.unit();
        if ((far || inside) && size < SMALLEST * skin.size()) {
            return Optional.of(wrongSize() + " Export both in one unit, with the same origin.");
        }
        if (far) {
            return Optional.of(String.format(
                    Locale.ROOT,
                    "it is far from the body: about %.2g m away. Model it on the body's rest pose, with the same origin and units.",
                    middling));
        }
        if (inside) {
            return Optional.of(
                    "most of it is inside the body. Model it on the body's rest pose, with the same origin and units.");
        }
        return Optional.empty();
    }

    private String wrongSize() {
        return String.format(
                Locale.ROOT,
                "it seems to be in other units than the body: it is %.3g m long, and the body %.3g m.",
                size,
                skin.size());
    }

    /** Of the samples after a change, lowest first. */
    private double[] heights(Matrix4dc change) {
        float[] positions = new Affine(change).positions(samples);
        return IntStream.range(0, SAMPLES)
                .mapToObj(sample -> Vectors.get(positions, sample, new Vector3f()))
                .mapToDouble(position -> skin.height(position, skin.nearest(position)))
                .sorted()
                .toArray();
    }

    private double onSkin(double[] heights) {
        return (double) DoubleStream.of(heights)
                        .filter(height -> height > SUNK * skin.unit() && height < RAISED * skin.unit())
                        .count()
                / SAMPLES;
    }
}
