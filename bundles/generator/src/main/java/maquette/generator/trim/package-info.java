/** Ears and horns: the skin that fills the sockets of a head. They are sculpted in millimetres from their sockets. */
@NullMarked
package maquette.generator.trim;

import org.jspecify.annotations.NullMarked;
