package maquette.generator.clothes;

import static maquette.generator.clothes.Fabric.BELT;
import static maquette.generator.clothes.Fabric.BUCKLE;
import static maquette.generator.clothes.Fabric.TOP;
import static maquette.generator.clothes.Fabric.TOP_TRIM;

import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import maquette.generator.clay.Ease;
import maquette.generator.plan.Arm;
import org.joml.Vector3f;

/** The designs of tops. Each is either tucked under the waistband of any bottom, or hangs clear of it. */
final class Tops {
    private static final float TUCKED_HEM = 1.003f;
    private static final float TUCKED_HEIGHT = 0.0035f;

    /** The least height of a top that hangs over a waistband, belt and buckle. */
    private static final float OVER_BELT = 0.024f;

    /** How a top's borders are finished. */
    private record Hems(Consumer<Border> neck, List<Course> cuffs, Consumer<Border> waist) {}

    private final Garment garment;
    private final Wearer wearer;

    Tops(Garment garment) {
        this.garment = garment;
        wearer = garment.wearer();
    }

    void teeShirt() {
        Drape drape = tucked(drape(0.007f, 0.8f, Fit.sleeve(0.038f, 0.045f, 0.054f, 0.05f, 0.04f)));
        Panel panel = striped(bodice(drape, TOP, neckline(0.068f, 0.030f), 0.58f, TUCKED_HEM), Spot::height);
        hem(panel, new Hems(band(TOP_TRIM, 0.014f), Course.band(TOP, TOP_TRIM, 0.016f, 0.002f), tuck(TOP)));
    }

    void tank() {
        Panel panel = bodice(tucked(drape(0.007f, 0.45f, _ -> 0)), TOP, neckline(0.074f, 0.060f), 0.52f, TUCKED_HEM);
        // Armholes for several arms would reach the waist, so those get cap sleeves.
        if (wearer.plan().arms() == 2) {
            panel.cut(spot -> Ease.min(
                    spot.side() - 0.107f + 0.012f * Ease.bell(1.28f, 0.1f, spot.height()),
                    spot.height() - 1.178f,
                    0.06f));
        }
        hem(panel, new Hems(band(TOP_TRIM, 0.011f), Course.band(TOP, TOP_TRIM, 0.011f, 0.002f), tuck(TOP)));
    }

    void sweater() {
        Panel panel = striped(bodice(knitwear(), TOP, neckline(0.066f, 0.016f), 1.76f, hip(0.965f)), Tops::chevron)
                .stripe(Spot::sleeve, 0.62f, 0.72f, TOP_TRIM);
        hem(panel, new Hems(Collars::rollNeck, Course.ribbing(TOP, TOP, 0.048f, 0.007f), welt(TOP)));
    }

    void hoodie() {
        Drape drape = knitwear();
        hem(
                bodice(drape, TOP, neckline(0.068f, 0.030f), 1.78f, hip(0.965f)),
                new Hems(Collars::hood, Course.ribbing(TOP, TOP_TRIM, 0.042f, 0.007f), welt(TOP_TRIM)));
        float foot = hip(0.965f) + 0.022f;
        Pattern slant = spot -> 0.85f * (spot.side() - 0.095f) + 0.42f * (spot.height() - foot - 0.025f);
        Pattern pouch = Pattern.above(foot)
                .and(Pattern.below(foot + 0.096f), 0)
                .and(spot -> spot.side() - 0.092f, 0.02f)
                .and(slant, 0.02f)
                .and(spot -> -spot.depth(), 0);
        var notions = new Notions(garment, drape);
        notions.patch(TOP, 0.007f, pouch);
        for (int side : new int[] {-1, 1}) {
            notions.cord(
                    TOP_TRIM,
                    0.0036f,
                    IntStream.range(0, 8)
                            .mapToObj(i ->
                                    wearer.onFront(side * (0.022f + 0.008f * Ease.step(0, 5, i)), 1.335f - 0.016f * i))
                            .toList());
        }
    }

    void jacket() {
        Pattern gap = spot -> Math.min(
                0.036f
                        + 0.030f * Ease.step(1.15f, 1.36f, spot.height())
                        + 0.016f * Ease.step(1.1f, 0.95f, spot.height())
                        - spot.side(),
                spot.depth());
        shirtFront(gap.outside().plus(_ -> -0.035f));
        Drape drape = untucked(drape(0.014f, 1, Fit.sleeve(0.036f, 0.040f, 0.038f, 0.036f, 0.034f)))
                .folded(Fit.bunching(1.05f, 0.45f, 2, 0.008f));
        Pattern outline = neckline(0.072f, 0.03f).and(gap, 0.02f).and(Pattern.above(hip(0.945f)), 0.05f);
        Panel shell = new Panel(drape, TOP)
                .cut(outline.and(Openings.clear(wearer), 0.03f))
                .cut(sleeves(1.72f));
        hem(shell, new Hems(band(TOP, 0.012f), Course.band(TOP, TOP_TRIM, 0.036f, 0.004f), band(TOP, 0.012f)));
        lapels(drape, outline);
        for (float height : new float[] {1.13f, 1.085f, 1.04f}) {
            new Notions(garment, drape).button(BUCKLE, 0.008f, wearer.onFront(-0.060f, height));
        }
    }

    /** As much of a shirt as an open jacket shows, with its whole neckband. */
    private void shirtFront(Pattern shown) {
        Pattern yoke = neckline(0.092f, 0.05f).outside();
        Panel shirt = new Panel(tucked(drape(0.005f, 0.3f, _ -> 0)), TOP_TRIM)
                .cut(Pattern.above(TUCKED_HEM).and(shown.or(yoke), 0.01f))
                .cut(neckline(0.062f, 0.028f));
        for (Border border : shirt.sew(garment)) {
            border.finish(
                    border.mean(Spot::height) > 1.33f
                            ? Course.band(TOP_TRIM, TOP_TRIM, 0.009f, 0.002f)
                            : List.of(Course.lining(TOP_TRIM, 0.003f)));
        }
    }

    private void lapels(Drape drape, Pattern jacket) {
        Pattern collar = neckline(0.112f, 0.05f).outside();
        Pattern revers = Pattern.below(1.30f)
                .and(spot -> -spot.depth(), 0)
                .and(spot -> spot.side() - 0.030f - 0.55f * (spot.height() - 1.14f), 0.01f);
        Drape rolled = drape.plus(spot -> 0.008f * Ease.step(1.30f, 1.39f, spot.height()));
        new Notions(garment, rolled).patch(TOP, 0.009f, collar.or(revers).and(jacket.plus(_ -> -0.011f), 0.01f));
    }

    void tunic() {
        float waist = 1.065f;
        Drape drape = untucked(drape(0.008f, 0.8f, Fit.sleeve(0.036f, 0.040f, 0.046f, 0.058f, 0.07f)))
                .folded(Fit.gathers(1.5f, 0.9f, 0.008f))
                .folded(Fit.blousing(waist, 0.13f, 0.006f))
                .gathered(spot -> Ease.step(0.065f, 0.01f, Math.abs(spot.height() - waist)), 0.014f)
                .gathered(spot -> Ease.step(0.99f, 0.92f, spot.height()), 0.021f);
        Pattern slit = spot -> Math.min(spot.depth(), 0.42f * (spot.height() - 1.262f) - 0.9f * spot.side());
        // A hole for the tail would reach the seam of the skirt.
        Pattern clear = Openings.clear(wearer).or(Pattern.below(waist));
        Panel panel = new Panel(drape, TOP)
                .cut(neckline(0.072f, 0.02f).and(slit, 0.02f))
                .cut(sleeves(1.25f))
                .cut(Pattern.above(hip(0.905f)))
                .cut(clear);
        Consumer<Border> skirts = wearer.fourLegged()
                ? band(TOP_TRIM, 0.02f)
                : new Skirt(garment, TOP, TOP_TRIM, new Skirt.Cut(0.115f, 0.036f, 0.22f, 11))::hang;
        hem(panel, new Hems(band(TOP_TRIM, 0.014f), Course.band(TOP, TOP_TRIM, 0.028f, 0.002f), skirts));
        new Notions(garment, drape).patch(BELT, 0.005f, Pattern.above(waist - 0.016f), Pattern.below(waist + 0.016f));
        new Notions(garment, drape.plus(_ -> 0.005f)).buckle(wearer.onFront(0, waist), 0.020f, 0.019f);
    }

    private Drape drape(float ease, float looseness, Pattern sleeves) {
        Pattern plumb = Fit.plumb(wearer);
        return Drape.of(wearer, sleeves.plus(spot -> ease + looseness * plumb.at(spot)), 16)
                .folded(Fit.drag(0.135f, 1.25f, -0.55f, 0.2f, 0.5f * ease));
    }

    private Drape knitwear() {
        return untucked(drape(0.012f, 1, Fit.sleeve(0.036f, 0.039f, 0.038f, 0.040f, 0.028f)))
                .folded(Fit.bunching(1.05f, 0.45f, 2, 0.008f))
                .folded(Fit.gathers(1.7f, 0.45f, 0.007f))
                .gathered(spot -> Ease.step(1.66f, 1.84f, spot.sleeve()), 0.008f);
    }

    private static Drape tucked(Drape drape) {
        return drape.folded(Fit.blousing(1.04f, 0.12f, 0.007f))
                .gathered(spot -> Ease.step(1.085f, 1.012f, spot.height()), TUCKED_HEIGHT);
    }

    private static Drape untucked(Drape drape) {
        return drape.plus(spot ->
                        Ease.max(OVER_BELT - drape.height(spot), 0, 0.01f) * Ease.step(1.14f, 1.03f, spot.height()))
                .folded(Fit.blousing(0.97f, 0.17f, 0.006f));
    }

    /** The height of a hem, which on four legs stays above the barrel. */
    private float hip(float onTwoLegs) {
        return wearer.fourLegged() ? 1.03f : onTwoLegs;
    }

    private Panel bodice(Drape drape, Fabric fabric, Pattern neckline, float sleeve, float hem) {
        return new Panel(drape, fabric)
                .cut(Pattern.above(hem).and(Openings.clear(wearer), 0.03f))
                .cut(neckline)
                .cut(sleeves(sleeve));
    }

    private static Pattern sleeves(float length) {
        return spot -> (spot.sleeve() - length) * Arm.UPPER_LENGTH;
    }

    /** Keeps what is outside a scoop round the neck, which dips some metres in front. */
    private static Pattern neckline(float radius, float dip) {
        return spot -> {
            float low = Math.max(1.385f - spot.at().y(), 0);
            float reach = Ease.mix(0.028f, 0.035f + dip, spot.front()) + (radius - 0.066f);
            return radius - Vector3f.length(spot.side(), low * radius / reach, 0.45f * spot.depth());
        };
    }

    private static float chevron(Spot spot) {
        return spot.height() + 0.034f * Ease.step(0.13f, -0.03f, spot.side()) * spot.front() - 0.004f;
    }

    /** With a broad stripe over a narrow one round the ribs, unless more arms grow there. */
    private Panel striped(Panel panel, Pattern level) {
        return wearer.plan().arms() > 2
                ? panel
                : panel.stripe(level, 1.148f, 1.178f, TOP_TRIM).stripe(level, 1.122f, 1.133f, TOP_TRIM);
    }

    private static Consumer<Border> band(Fabric trim, float width) {
        return border -> border.finish(Course.band(TOP, trim, width, 0.003f));
    }

    private static Consumer<Border> tuck(Fabric fabric) {
        return border -> border.finish(List.of(Course.lining(fabric, 0.004f)));
    }

    private static Consumer<Border> welt(Fabric trim) {
        return border -> border.columns(96).finish(Course.ribbing(TOP, trim, 0.042f, 0.018f));
    }

    private void hem(Panel panel, Hems hems) {
        for (Border border : panel.sew(garment)) {
            if (Openings.surrounds(border)) {
                border.finish(Openings.binding(TOP, TOP_TRIM));
            } else if (Math.abs(border.mean(spot -> spot.at().x())) > 0.05f) {
                border.finish(hems.cuffs);
            } else if (border.mean(Spot::height) > 1.25f) {
                hems.neck.accept(border);
            } else {
                hems.waist.accept(border);
            }
        }
    }
}
