/** Starts Felix with the product's bundles and hands the main thread to the command line. */
@NullMarked
package maquette.launcher;

import org.jspecify.annotations.NullMarked;
