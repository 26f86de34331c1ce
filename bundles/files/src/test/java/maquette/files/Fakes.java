package maquette.files;

import java.util.List;
import java.util.function.Function;
import maquette.api.files.Importer;
import maquette.api.files.Source;
import maquette.mesh.Figure;
import maquette.mesh.Influences;
import maquette.mesh.Points;
import maquette.mesh.Skeleton;

/** Stand-ins for figures and formats. */
final class Fakes {
    private Fakes() {}

    /** Two points, one at the origin. */
    static Figure reaching(float x, float y, float z) {
        var points = new Points(new float[] {0, 0, 0, x, y, z}, Influences.rigid(2, 0));
        return new Figure(Skeleton.still(""), points, List.of(), List.of(), List.of(), List.of(), "");
    }

    /** A format that has no unit of length. */
    static Importer importer(Function<Source, Figure> reader) {
        return new Importer() {
            @Override
            public Figure read(Source source) {
                return reader.apply(source);
            }

            @Override
            public boolean statesUnits() {
                return false;
            }
        };
    }
}
