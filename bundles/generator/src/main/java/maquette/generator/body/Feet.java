package maquette.generator.body;

import maquette.generator.plan.Stance;

/** The kinds of legs, by what they stand on. */
public enum Feet {
    /** Simple human feet. */
    SOLES(Stance.PLANTIGRADE),
    /** Round toes and pads. */
    PAWS(Stance.DIGITIGRADE),
    /** A reptile's long clawed toes. */
    TALONS(Stance.DIGITIGRADE);

    private final Stance stance;

    Feet(Stance stance) {
        this.stance = stance;
    }

    public Stance stance() {
        return stance;
    }
}
