/** The one place where figures meet the disk. */
@NullMarked
package maquette.files;

import org.jspecify.annotations.NullMarked;
