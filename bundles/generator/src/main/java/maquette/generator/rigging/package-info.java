/** Skeletons and skin weights for meshes that have none. */
@NullMarked
package maquette.generator.rigging;

import org.jspecify.annotations.NullMarked;
