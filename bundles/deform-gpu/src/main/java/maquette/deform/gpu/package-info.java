/** The back end on OpenGL 4.3 compute shaders. Its kernels are in {@code shaders/deform}. */
@NullMarked
package maquette.deform.gpu;

import org.jspecify.annotations.NullMarked;
