/** What all parts of a body agree on: its counts, its joints, its slots and the seam at its neck. */
@NullMarked
package maquette.generator.plan;

import org.jspecify.annotations.NullMarked;
