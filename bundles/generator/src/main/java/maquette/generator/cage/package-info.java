/** Polygon cages: built ring by ring, subdivided, relaxed onto clay, and turned into figures. */
@NullMarked
package maquette.generator.cage;

import org.jspecify.annotations.NullMarked;
