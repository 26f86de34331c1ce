package maquette.generator.head;

import static maquette.generator.head.HeadSpace.at;
import static maquette.generator.head.HeadSpace.oval;
import static maquette.generator.head.HeadSpace.ridge;
import static maquette.generator.clay.Ease.bell;
import static maquette.generator.clay.Ease.mix;
import static maquette.generator.clay.Ease.step;
import static org.joml.Math.cos;
import static org.joml.Math.sin;
import static org.joml.Math.toRadians;

/** What a point belongs to, which decides how it moves. */
enum Tissue {
    SKIN,
    /** The loops round an eye, from the brow to the back of the socket. */
    LID,
    /** The loops round the mouth, from the cheeks to the throat. */
    LIP,
    NOSE,
    EYEBALL,
    UPPER_TEETH,
    LOWER_TEETH,
    TONGUE
}
