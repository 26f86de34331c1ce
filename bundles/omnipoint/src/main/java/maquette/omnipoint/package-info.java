/** Resolving, converting, snapping and carrying OmniPoints. */
@NullMarked
package maquette.omnipoint;

import org.jspecify.annotations.NullMarked;
