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
    private static final float TUCKED_HEIGHT = 0.004f;

    /** The least height of a top that hangs over a waistband, belt and buckle. */
    private static final float OVER_BELT = 0.027f;

    /** How a top's borders are finished. */
    private record Hems(Consumer<Border> neck, List<Course> cuffs, Consumer<Border> waist) {}

    private final Garment garment;
    private final Wearer wearer;

    Tops(Garment garment) {
        this.garment = garment;
        wearer = garment.wearer();
    }

    void teeShirt() {
        Drape drape = tucked(drape(0.007f, 0.7f, Fit.sleeve(0.040f, 0.047f, 0.056f, 0.05f, 0.04f)));
        Panel panel = bodice(drape, TOP, neckline(0.068f, 0.030f), 0.58f, TUCKED_HEM)
                .inlay(stripe(1.165f, 0.015f), TOP_TRIM)
                .inlay(stripe(1.128f, 0.006f), TOP_TRIM);
        hem(panel, new Hems(band(TOP_TRIM, 0.014f), Course.band(TOP, TOP_TRIM, 0.016f, 0.002f), tuck(TOP)));
    }

    void tank() {
        float armpit = Arm.of(wearer.plan()).getLast().shoulder().y() - 0.125f;
        Pattern armholes = spot -> Ease.min(
                spot.side() - 0.107f + 0.012f * Ease.bell(1.28f, 0.1f, spot.height()), spot.height() - armpit, 0.06f);
        Panel panel = bodice(tucked(drape(0.006f, 0.45f, _ -> 0)), TOP, neckline(0.074f, 0.075f), 1, TUCKED_HEM)
                .cut(armholes);
        hem(panel, new Hems(band(TOP_TRIM, 0.011f), Course.band(TOP, TOP_TRIM, 0.011f, 0.002f), tuck(TOP)));
    }

    void sweater() {
        Panel panel = bodice(knitwear(), TOP, neckline(0.066f, 0.016f), 1.76f, hip(0.965f))
                .inlay(chevron(1.215f, 0.017f), TOP_TRIM)
                .inlay(chevron(1.172f, 0.007f), TOP_TRIM);
        hem(panel, new Hems(Collars::rollNeck, Course.ribbing(TOP, TOP, 0.048f, 0.007f), welt(TOP)));
    }

    void hoodie() {
        Drape drape = knitwear();
        hem(
                bodice(drape, TOP, neckline(0.068f, 0.030f), 1.78f, hip(0.965f)),
                new Hems(Collars::hood, Course.ribbing(TOP, TOP_TRIM, 0.042f, 0.007f), welt(TOP_TRIM)));
        float foot = hip(0.965f) + 0.022f;
        Pattern slant = spot -> 0.85f * (spot.side() - 0.095f) + 0.42f * (spot.height() - foot - 0.025f);
        applique(drape, Pattern.patch(0, foot + 0.048f, 0.092f, 0.048f, 0.02f).and(slant, 0.02f), TOP, 0.005f);
        for (int side : new int[] {-1, 1}) {
            new Notions(garment, drape)
                    .cord(
                            TOP_TRIM,
                            0.0036f,
                            IntStream.range(0, 8)
                                    .mapToObj(i -> wearer.onFront(
                                            side * (0.022f + 0.008f * Ease.step(0, 5, i)), 1.335f - 0.016f * i))
                                    .toList());
        }
    }

    void jacket() {
        Drape shirt = tucked(drape(0.005f, 0.3f, _ -> 0));
        Pattern gap = spot -> Math.min(
                0.034f
                        + 0.030f * Ease.step(1.15f, 1.36f, spot.height())
                        + 0.014f * Ease.step(1.1f, 0.95f, spot.height())
                        - spot.side(),
                spot.depth());
        Panel bib = bodice(shirt, TOP_TRIM, neckline(0.062f, 0.026f), 1, TUCKED_HEM)
                .cut(spot -> Math.min(
                        -gap.at(spot) - 0.035f, 1.345f - spot.at().y() + Math.max(spot.side() - 0.08f, 0) * 3));
        bib.sew(garment).forEach(border -> border.finish(Course.edge(TOP_TRIM, 0.005f)));

        Drape drape = untucked(drape(0.013f, 1, Fit.sleeve(0.036f, 0.040f, 0.038f, 0.036f, 0.034f)))
                .plus(Fit.bunching(1.05f, 0.45f, 2.5f, 0.007f));
        Pattern outline = neckline(0.072f, 0.03f).and(gap, 0.02f).and(Pattern.above(hip(0.945f)), 0.05f);
        Panel shell = new Panel(drape, TOP)
                .cut(outline.and(Openings.clear(wearer), 0.03f))
                .cut(sleeves(1.72f));
        hem(shell, new Hems(band(TOP, 0.014f), Course.band(TOP, TOP_TRIM, 0.036f, 0.004f), band(TOP, 0.014f)));
        Pattern collar = spot -> Ease.min(
                neckline(0.112f, 0.05f).outside().at(spot),
                Math.max(
                        Math.max(-spot.depth(), spot.height() - 1.30f),
                        spot.side() - 0.030f - 0.55f * (spot.height() - 1.14f)),
                0.005f);
        applique(
                drape.plus(spot -> 0.012f * Ease.step(1.30f, 1.39f, spot.height())),
                collar.and(outline.plus(_ -> -0.012f), 0.01f),
                TOP,
                0.009f);
        for (float height : new float[] {1.125f, 1.075f, 1.025f}) {
            new Notions(garment, drape).button(BUCKLE, 0.008f, wearer.onFront(-0.060f, height));
        }
    }

    void tunic() {
        float waist = wearer.fourLegged() ? 1.06f : 1.055f;
        Drape drape = untucked(drape(0.008f, 0.8f, Fit.sleeve(0.036f, 0.040f, 0.046f, 0.060f, 0.07f)))
                .plus(Fit.gathers(1.5f, 0.9f, 0.007f))
                .gathered(spot -> Ease.step(0.045f, 0.015f, Math.abs(spot.height() - waist)), 0.012f);
        Pattern slit = spot -> Math.min(spot.depth(), 0.42f * (spot.height() - 1.262f) - 0.9f * spot.side());
        Pattern neck = neckline(0.072f, 0.02f).and(slit, 0.02f);
        Panel panel = new Panel(drape, TOP)
                .cut(neck)
                .cut(sleeves(1.25f))
                .cut(Pattern.above(hip(0.895f)))
                .cut(
                        wearer.opening(Wearer.Opening.WINGS).isPresent()
                                ? Openings.clear(wearer).plus(spot -> Math.min(spot.height() - 1.1f, 0))
                                : _ -> -1);
        Consumer<Border> skirts = wearer.fourLegged()
                ? band(TOP_TRIM, 0.02f)
                : border -> new Skirt(TOP, TOP_TRIM, 0.12f, 0.040f, 0.24f, 11).hang(garment, border);
        hem(panel, new Hems(band(TOP_TRIM, 0.014f), Course.band(TOP, TOP_TRIM, 0.028f, 0.002f), skirts));
        applique(drape, stripe(waist, 0.015f), BELT, 0.005f);
        new Notions(garment, drape.plus(_ -> 0.005f)).buckle(wearer.onFront(0, waist), 0.020f, 0.019f);
    }

    private Drape drape(float ease, float looseness, Pattern sleeves) {
        Pattern plumb = Fit.plumb(wearer);
        return Drape.of(wearer, sleeves.plus(spot -> ease + looseness * plumb.at(spot)), 16);
    }

    private Drape knitwear() {
        return untucked(drape(0.012f, 1, Fit.sleeve(0.036f, 0.039f, 0.038f, 0.040f, 0.028f)))
                .plus(Fit.bunching(1.05f, 0.4f, 2, 0.006f))
                .plus(Fit.gathers(1.75f, 0.45f, 0.006f));
    }

    private static Drape tucked(Drape drape) {
        return drape.plus(Fit.blousing(1.04f, 0.12f, 0.007f))
                .gathered(spot -> Ease.step(1.062f, 1.022f, spot.height()), TUCKED_HEIGHT);
    }

    private static Drape untucked(Drape drape) {
        return drape.plus(spot ->
                        Ease.max(OVER_BELT - drape.height(spot), 0, 0.01f) * Ease.step(1.14f, 1.03f, spot.height()))
                .plus(Fit.blousing(0.97f, 0.17f, 0.006f));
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
            float reach = Ease.mix(0.045f, 0.035f + dip, spot.front()) + (radius - 0.066f);
            return radius - Vector3f.length(spot.side(), low * radius / reach, 0.45f * spot.depth());
        };
    }

    private static Pattern stripe(float height, float halfWidth) {
        return spot -> Math.abs(spot.height() - height) - halfWidth;
    }

    private static Pattern chevron(float height, float halfWidth) {
        return spot ->
                Math.abs(spot.height() - height - 0.03f + 0.06f * Ease.step(0.15f, -0.02f, spot.side())) - halfWidth;
    }

    private static Consumer<Border> band(Fabric trim, float width) {
        return border -> border.finish(Course.band(TOP, trim, width, 0.003f));
    }

    private static Consumer<Border> tuck(Fabric fabric) {
        return border -> border.finish(List.of(Course.lining(fabric, 0.004f)));
    }

    private static Consumer<Border> welt(Fabric trim) {
        return border -> border.columns(112).finish(Course.ribbing(TOP, trim, 0.042f, 0.019f));
    }

    private void applique(Drape under, Pattern outline, Fabric fabric, float thickness) {
        new Panel(under.plus(_ -> thickness), fabric)
                .cut(outline)
                .sew(garment)
                .forEach(border -> border.finish(Course.edge(fabric, thickness)));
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
