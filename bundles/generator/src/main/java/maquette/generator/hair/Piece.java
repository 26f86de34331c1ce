package maquette.generator.hair;

import org.joml.Vector3f;

/** One shell of a head of hair: rings from 0 along, closing on a point at 1. */
interface Piece {

    /** Points in a ring at level 2. */
    int around();

    /** Rings at level 2. */
    int rings();

    /** The rings may run either way round. */
    Vector3f at(float along, float turn);

    /** How much of the hair's colour is left at a place: less at roots and in grooves. */
    float light(float along, float turn);

    default String material() {
        return Hair.MATERIAL;
    }
}
