/** Bakes shapes into morph maps, and samples them on any figure that shares their layout. */
@NullMarked
package maquette.morphmap;

import org.jspecify.annotations.NullMarked;
