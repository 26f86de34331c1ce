/** A photographer's studio in OpenGL: the viewport, and pictures with no window. */
@NullMarked
package maquette.render;

import org.jspecify.annotations.NullMarked;
