/** From a seed to a recipe: what can be set, what is drawn, and the palettes. */
@NullMarked
package maquette.generator.cast;

import org.jspecify.annotations.NullMarked;
