/** Solids as fields of signed distance, and warps of space. Everything here is immutable. */
@NullMarked
package maquette.generator.clay;

import org.jspecify.annotations.NullMarked;
