/** The build's tools for the starter pack. */
@NullMarked
package maquette.pack.starter;

import org.jspecify.annotations.NullMarked;
