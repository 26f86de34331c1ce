/** What the starter pack holds, and the same for the plans that it lacks. */
@NullMarked
package maquette.generator.starter;

import org.jspecify.annotations.NullMarked;
