/** Binding, the choice of back end, and the scalar reference. */
@NullMarked
package maquette.deform;

import org.jspecify.annotations.NullMarked;
