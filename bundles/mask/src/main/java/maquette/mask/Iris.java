package maquette.mask;

import java.util.Arrays;
import java.util.List;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import maquette.api.mask.Arguments;
import maquette.api.mask.Field;
import maquette.api.mask.Mask;
import maquette.api.mask.MaskType;
import maquette.api.mask.Parameter;
import maquette.api.mask.Sample;
import maquette.api.mask.Value;
import maquette.mesh.Faces;
import maquette.mesh.Islands;
import maquette.mesh.Place;
import maquette.mesh.Vectors;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.osgi.service.component.annotations.Component;

/** Fibres that run out from the middle of each piece of a region, with a bright collar and a dark rim. */
@Component
public final class Iris implements MaskType {
    private static final Parameter SIZE =
            Parameter.ranged("size", "Fibre width", Parameter.Kind.NUMBER, 0.01f, 1, 0.11f);
    private static final Parameter WITHIN = Parameter.of(
            "within",
            "Irises",
            Parameter.Kind.MASK,
            new Value.Nested(List.of(Mask.of("region").with("region", "iris"))));
    private static final Parameter RIM = Parameter.share("rim", "Rim", 0.2f);

    /** More pieces than this are no eyes, and would take long to search. */
    private static final int MOST_EYES = 64;

    private record Disc(Vector3fc centre, Vector3fc facing, float radius) {}

    @Override
    public Description description() {
        return Description.of("iris", "Iris", SIZE, WITHIN, RIM, Noise.SEED);
    }

    @Override
    public Field field(Arguments arguments) {
        List<Disc> discs = discs(arguments.faces(), arguments.fields(WITHIN).getFirst());
        if (discs.isEmpty()) {
            return _ -> 0;
        }
        float size = arguments.number(SIZE);
        float rim = arguments.number(RIM);
        var noise = new Noise((int) arguments.number(Noise.SEED));
        return sample -> {
            Vector3fc at = sample.position();
            Disc disc = discs.getFirst();
            for (int i = 1; i < discs.size(); i++) {
                disc = discs.get(i).centre.distanceSquared(at) < disc.centre.distanceSquared(at) ? discs.get(i) : disc;
            }
            Vector3f way = at.sub(disc.centre, new Vector3f());
            float out = way.fma(-way.dot(disc.facing), disc.facing).length() / disc.radius;
            float fibres = noise.fractal(Vectors.unit(way).fma(0.18f * out, disc.facing), size, 0.6f);
            float collar = 1 - Ramp.up(0.5f, 0.75f, out + 0.2f * fibres);
            return (0.4f + 0.35f * collar + 0.8f * fibres) * (1 - Ramp.up(1 - rim, 1, out));
        };
    }

    private static List<Disc> discs(Faces faces, Field within) {
        var sample = new Sample(faces);
        int[] corners = IntStream.range(0, faces.count())
                .filter(triangle -> within.at(sample.moveTo(new Place(triangle, 1 / 3f, 1 / 3f))) > 0.9f)
                .flatMap(triangle -> Arrays.stream(faces.corners(), 3 * triangle, 3 * triangle + 3))
                .toArray();
        int[] islands = Islands.of(corners, faces.positions().length / 3);
        return IntStream.of(corners)
                .distinct()
                .boxed()
                .collect(Collectors.groupingBy(point -> islands[point], TreeMap::new, Collectors.toList()))
                .values()
                .stream()
                .limit(MOST_EYES)
                .map(points -> disc(faces, points))
                .toList();
    }

    private static Disc disc(Faces faces, List<Integer> points) {
        var centre = new Vector3f();
        var facing = new Vector3f();
        var each = new Vector3f();
        for (int point : points) {
            centre.fma(1f / points.size(), Vectors.get(faces.positions(), point, each));
            facing.add(Vectors.get(faces.normals(), point, each));
        }
        float radius = Float.MIN_NORMAL;
        for (int point : points) {
            radius =
                    Math.max(radius, Vectors.get(faces.positions(), point, each).distance(centre));
        }
        return new Disc(centre, Vectors.unit(facing), radius);
    }
}
