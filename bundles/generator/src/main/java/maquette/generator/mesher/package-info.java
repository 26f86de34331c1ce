/** Well-shaped triangles on any distance function. */
@NullMarked
package maquette.generator.mesher;

import org.jspecify.annotations.NullMarked;
