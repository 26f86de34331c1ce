/** Wavefront OBJ, with its MTL material libraries. */
@NullMarked
package maquette.format.obj;

import org.jspecify.annotations.NullMarked;
