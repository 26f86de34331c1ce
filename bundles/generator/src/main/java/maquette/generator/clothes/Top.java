package maquette.generator.clothes;

import maquette.generator.plan.Slot;
import maquette.mesh.Figure;

/** What is worn above the waist, with a sleeve or an armhole for every arm. Any top goes with any {@link Bottom}. */
public enum Top {
    T_SHIRT,
    TANK,
    SWEATER,
    HOODIE,
    JACKET,
    TUNIC;

    /** The garment as a part, with a shape for each body type. */
    public Figure sewnFor(Wearer wearer) {
        var garment = new Garment(wearer);
        var tops = new Tops(garment);
        switch (this) {
            case T_SHIRT -> tops.teeShirt();
            case TANK -> tops.tank();
            case SWEATER -> tops.sweater();
            case HOODIE -> tops.hoodie();
            case JACKET -> tops.jacket();
            case TUNIC -> tops.tunic();
        }
        return garment.finish(Slot.TOP);
    }
}
