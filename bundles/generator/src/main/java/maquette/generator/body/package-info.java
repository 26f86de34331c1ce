/** The torso, arms, legs, hands, tails and wings, with their body types and proportions. */
@NullMarked
package maquette.generator.body;

import org.jspecify.annotations.NullMarked;
