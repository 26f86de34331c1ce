/**
 * Hair, as tapering locks laid along flows over a cap. It is sculpted in millimetres from the middle of the skull's
 * vault, and places on the scalp are named by bearing and elevation: see {@link maquette.generator.hair.Scalp}.
 */
@NullMarked
package maquette.generator.hair;

import org.jspecify.annotations.NullMarked;
