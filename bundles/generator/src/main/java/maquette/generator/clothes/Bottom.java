package maquette.generator.clothes;

import maquette.generator.plan.Slot;
import maquette.mesh.Figure;

/** What is worn from the waist down. Four legs wear a caparison, whichever is asked for. */
public enum Bottom {
    TROUSERS,
    SHORTS,
    BREECHES,
    SKIRT;

    /** The garment as a part, with a shape for each body type. */
    public Figure sewnFor(Wearer wearer) {
        var garment = new Garment(wearer);
        var bottoms = new Bottoms(garment);
        if (wearer.fourLegged()) {
            bottoms.caparison();
        } else {
            switch (this) {
                case TROUSERS -> bottoms.trousers();
                case SHORTS -> bottoms.shorts();
                case BREECHES -> bottoms.breeches();
                case SKIRT -> bottoms.skirt();
            }
        }
        return garment.finish(Slot.BOTTOM);
    }
}
