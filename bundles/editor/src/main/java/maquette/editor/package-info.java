/** The window: a viewport, and the panels that bundles bring. */
@NullMarked
package maquette.editor;

import org.jspecify.annotations.NullMarked;
