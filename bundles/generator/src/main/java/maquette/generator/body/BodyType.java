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
                base.trunk(0.10, -0.17, -0.11, -0.06)
                        .limbs(-0.13, -0.13, 0.08, -0.05)
                        .shoulders(-0.010, -0.005)
                        .showing(-0.8, -0.2)
                        .with(BUST, 0.032)
                        .with(PECTORALS, -0.004)
                        .with(BUTTOCKS, 0.014);
            case MASCULINE ->
                base.trunk(0, 0.11, 0.14, 0.09)
                        .limbs(0.17, 0.16, 0.02, 0.07)
                        .shoulders(0.020, 0.008)
                        .showing(0.5, 0)
                        .with(PECTORALS, 0.006)
                        .with(BUTTOCKS, -0.003);
            case MUSCULAR ->
                base.trunk(0.02, 0.06, 0.28, 0.13)
                        .limbs(0.40, 0.38, 0.17, 0.22)
                        .shoulders(0.028, 0.022)
                        .showing(4, -0.7)
                        .with(PECTORALS, 0.018)
                        .with(BUTTOCKS, 0.008);
            case HEAVY ->
                base.trunk(0.42, 0.44, 0.30, 0.28)
                        .limbs(0.44, 0.34, 0.46, 0.38)
                        .shoulders(0.014, 0.014)
                        .showing(-1, -1)
                        .with(ROUNDNESS, 1)
                        .with(BUTTOCKS, 0.016);
            case SLIM ->
                base.trunk(-0.11, -0.17, -0.12, -0.14)
                        .limbs(-0.24, -0.21, -0.20, -0.20)
                        .shoulders(-0.004, -0.005)
                        .showing(-0.6, 0.7)
                        .with(PECTORALS, -0.003)
                        .with(BUTTOCKS, -0.006);
            case STOCKY ->
                base.trunk(0.20, 0.32, 0.27, 0.22)
                        .limbs(0.34, 0.44, 0.22, 0.36)
                        .shoulders(0.024, 0.022)
                        .showing(-0.2, -0.9)
                        .with(ROUNDNESS, 0.15)
                        .with(PECTORALS, 0.005);
            case AGED ->
                base.trunk(0.03, 0.14, -0.04, 0)
                        .limbs(-0.16, -0.15, -0.15, -0.19)
                        .shoulders(-0.008, -0.004)
                        .showing(-1, 0.8)
                        .with(BELLY, 0.030)
                        .with(STOOP, 0.038)
                        .with(PECTORALS, -0.003)
                        .with(BUTTOCKS, -0.016);
            case CARTOON ->
                base.trunk(-0.06, -0.10, 0.10, 0.14)
                        .limbs(-0.20, -0.04, -0.18, -0.12)
                        .showing(-1, -1)
                        .with(CUFFS, 0.46)
                        .with(PECTORALS, -0.008)
                        .with(BUTTOCKS, 0.008);
        };
    }
}
