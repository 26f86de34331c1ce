package maquette.generator.body;

import maquette.generator.cage.Cage;
import maquette.generator.cage.Chart;
import maquette.generator.cage.Loft;
import maquette.generator.clay.Form;

/** What a left leg ends in. */
sealed interface Foot permits Sole, Paw {

    /** The leg with this foot under it. */
    Form under(Form leg);

    /** Where along the leg its rings stand, below the first. */
    float[] stations();

    /** Continues the leg's last ring, which turns from the front by the inside, and closes it. */
    void loft(Loft loft, int[] ring, Chart chart);

    /** Adds the foot's own regions, on both sides. */
    void mark(Cage skin);
}
