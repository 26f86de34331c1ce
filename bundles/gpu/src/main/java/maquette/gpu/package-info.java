/** The OpenGL context, its thread, and the ownership of every handle. */
@NullMarked
package maquette.gpu;

import org.jspecify.annotations.NullMarked;
