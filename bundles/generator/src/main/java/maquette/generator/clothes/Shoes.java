package maquette.generator.clothes;

import maquette.generator.plan.Slot;
import maquette.generator.plan.Stance;
import maquette.mesh.Figure;

/** What is worn on every foot of a plantigrade body. */
public enum Shoes {
    TRAINERS,
    BOOTS,
    SLIPPERS;

    /** The garment as a part, with a shape for each body type. Throws {@link IllegalArgumentException} for paws. */
    public Figure sewnFor(Wearer wearer) {
        if (wearer.stance() != Stance.PLANTIGRADE) {
            throw new IllegalArgumentException("Shoes fit only plantigrade feet.");
        }
        var garment = new Garment(wearer);
        var cobbler = new Cobbler(garment);
        switch (this) {
            case TRAINERS -> cobbler.trainers();
            case BOOTS -> cobbler.boots();
            case SLIPPERS -> cobbler.slippers();
        }
        return garment.finish(Slot.SHOES);
    }
}
