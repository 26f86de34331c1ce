/** The character generator. */
@NullMarked
package maquette.generator;

import org.jspecify.annotations.NullMarked;
