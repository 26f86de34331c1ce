/** Shape layers and the adaptive rig. */
@NullMarked
package maquette.shape;

import org.jspecify.annotations.NullMarked;
