/** Content packs: building them from folders, keeping the installed ones, and the catalogue over them. */
@NullMarked
package maquette.packs;

import org.jspecify.annotations.NullMarked;
