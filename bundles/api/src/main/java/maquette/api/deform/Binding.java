package maquette.api.deform;

import maquette.mesh.Figure;
import maquette.mesh.Wedges;

/**
 * A figure made ready to deform. Every choice is made here, once, so that back ends have only loops to run and all
 * agree. It is immutable, and a back end may cache on its identity.
 */
public record Binding(Figure figure, Wedges wedges, Mush mush) {}
