/** Reads, writes and evaluates characters. */
@NullMarked
package maquette.character;

import org.jspecify.annotations.NullMarked;
