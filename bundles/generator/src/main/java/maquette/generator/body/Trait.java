package maquette.generator.body;

/** The ways in which anatomies differ. The base body has 0 of each. Girths are fractions; the others are in metres. */
enum Trait {
    HIP_GIRTH,
    WAIST_GIRTH,
    RIB_GIRTH,
    TRUNK_DEPTH,
    ARM_GIRTH,
    FOREARM_GIRTH,
    THIGH_GIRTH,
    CALF_GIRTH,
    /** The girth just above the wrists and ankles. */
    CUFFS,
    /** How much farther out each shoulder stands. */
    SPAN,
    /** The height of the muscle from neck to shoulder. */
    YOKE,
    BELLY,
    /** How far the trunk fills out to an egg, from 0 to 1. */
    ROUNDNESS,
    BUST,
    PECTORALS,
    BUTTOCKS,
    /** The rounding of the upper back. */
    STOOP,
    /** How plainly muscles show, from -1 for not at all. */
    TONE,
    /** How plainly bones show, from -1 for not at all. */
    BONE
}
