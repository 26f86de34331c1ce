package maquette.mask;

import maquette.mesh.Faces;
import maquette.mesh.Figure;
import maquette.mesh.Lazy;
import maquette.mesh.Symmetry;

/** A figure, with what all masks on it share. */
record Subject(Figure figure, Faces faces, Lazy<Symmetry> symmetry) {

    static Subject of(Figure figure) {
        var faces = new Faces(figure);
        return new Subject(figure, faces, new Lazy<>(() -> Symmetry.of(faces)));
    }
}
