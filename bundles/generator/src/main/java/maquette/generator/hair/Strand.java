package maquette.generator.hair;

import java.util.List;
import maquette.generator.clay.Curve;
import maquette.generator.clay.Spline;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** A line round the head. Direction and distance are blended apart, so that it arches where a chord would cut in. */
record Strand(Curve directions, Spline distances) {

    static Strand of(Vector3fc... places) {
        return of(List.of(places));
    }

    static Strand of(List<? extends Vector3fc> places) {
        float[] distances = new float[places.size()];
        for (int i = 0; i < distances.length; i++) {
            distances[i] = places.get(i).length();
        }
        return new Strand(
                Curve.through(
                        places.stream().map(at -> at.normalize(new Vector3f())).toList()),
                Spline.even(distances));
    }

    Vector3f at(float along) {
        return directions.at(along).normalize(distances.at(along));
    }
}
