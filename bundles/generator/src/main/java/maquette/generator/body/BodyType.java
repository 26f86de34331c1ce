package maquette.generator.body;

import static maquette.generator.body.Trait.*;

import java.util.Locale;

/** Other anatomies on the same cages. Each is a shape of the torso, legs, tail and wings, good from 0 to 1. */
public enum BodyType {
    FEMININE,
    MASCULINE,
    MUSCULAR,
    HEAVY,
    SLIM,
    STOCKY,
    AGED,
    CARTOON;

    public String shapeName() {
        return name().toLowerCase(Locale.ROOT);
    }

    Physique physique() {
        Physique base = Physique.BASE;
        return switch (this) {
            case FEMININE ->
                base.trunk(0.13, -0.14, -0.10, -0.05)
                        .limbs(-0.09, -0.10, 0.12, -0.02)
                        .shoulders(-0.012, -0.005)
                        .showing(-0.7, 0)
                        .with(BUST, 0.044)
                        .with(PECTORALS, -0.004)
                        .with(BUTTOCKS, 0.016);
            case MASCULINE ->
                base.trunk(-0.02, 0.13, 0.14, 0.09)
                        .limbs(0.17, 0.16, 0.02, 0.08)
                        .shoulders(0.020, 0.008)
                        .showing(0.8, 0)
                        .with(PECTORALS, 0.007)
                        .with(BUTTOCKS, -0.003);
            case MUSCULAR ->
                base.trunk(0, 0.06, 0.25, 0.13)
                        .limbs(0.42, 0.38, 0.18, 0.24)
                        .shoulders(0.030, 0.020)
                        .showing(4, -0.5)
                        .with(PECTORALS, 0.020)
                        .with(BUTTOCKS, 0.008);
            case HEAVY ->
                base.trunk(0.40, 0.72, 0.26, 0.28)
                        .limbs(0.42, 0.30, 0.36, 0.30)
                        .shoulders(0.012, 0.012)
                        .showing(-1, -1)
                        .with(BELLY, 0.075)
                        .with(PECTORALS, 0.006)
                        .with(BUTTOCKS, 0.014);
            case SLIM ->
                base.trunk(-0.11, -0.15, -0.12, -0.13)
                        .limbs(-0.22, -0.18, -0.22, -0.20)
                        .shoulders(-0.006, -0.005)
                        .showing(-0.4, 1)
                        .with(PECTORALS, -0.003)
                        .with(BUTTOCKS, -0.008);
            case STOCKY ->
                base.trunk(0.17, 0.42, 0.25, 0.25)
                        .limbs(0.32, 0.42, 0.22, 0.36)
                        .shoulders(0.022, 0.020)
                        .showing(0, -0.8)
                        .with(BELLY, 0.012)
                        .with(PECTORALS, 0.006);
            case AGED ->
                base.trunk(0.04, 0.20, -0.03, 0)
                        .limbs(-0.14, -0.12, -0.17, -0.18)
                        .shoulders(-0.008, -0.004)
                        .showing(-1, 0.8)
                        .with(BELLY, 0.032)
                        .with(STOOP, 0.036)
                        .with(BUTTOCKS, -0.018);
            case CARTOON ->
                base.trunk(0.10, 0.16, -0.17, 0)
                        .limbs(-0.36, 0.04, -0.34, 0.05)
                        .shoulders(-0.018, -0.006)
                        .showing(-1, -1)
                        .with(BELLY, 0.022)
                        .with(PECTORALS, -0.004);
        };
    }
}
