/** The built-in mask types, and their evaluation at points and texels. */
@NullMarked
package maquette.mask;

import org.jspecify.annotations.NullMarked;
