/**
 * Clips and poses, acted out by a body so that they fit it. Angles are in degrees. Lengths are those of the base body, in
 * metres, and grow with the limb that they concern. What is said of one side is said of the left, with x outwards.
 */
@NullMarked
package maquette.generator.motion;

import org.jspecify.annotations.NullMarked;
