/**
 * Heads, with their eyes, teeth and brows, their sliders and their expressions.
 *
 * <p>What is public speaks in the figure's metres. Everything else is sculpted in head space: millimetres from a point
 * deep between the eyes, which {@link maquette.generator.head.HeadSpace} converts.
 */
@NullMarked
package maquette.generator.head;

import org.jspecify.annotations.NullMarked;
