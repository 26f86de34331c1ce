/**
 * The back end for the Vector API and all cores.
 *
 * <p>Every element of every array is four floats. Kernels that gather neighbours take one element a vector; the others
 * take as many as the widest vector holds. No kernel passes a vector to another method, since a call that the compiler
 * chose not to inline would allocate. None calls {@code fma}: on a processor without it, as in many virtual machines,
 * Java computes it with {@code BigDecimal}, and a frame takes seconds.
 */
@NullMarked
package maquette.deform.cpu;

import org.jspecify.annotations.NullMarked;
