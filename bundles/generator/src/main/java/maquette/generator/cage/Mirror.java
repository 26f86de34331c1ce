package maquette.generator.cage;

import java.util.List;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.joml.Vector3f;

/** Completes a half cage. */
final class Mirror {
    private static final float ON_PLANE = 1e-6f;

    private Mirror() {}

    static int[] complete(Cage cage, Chart chart) {
        int[] twins = new int[cage.pointCount()];
        for (int point = 0; point < twins.length; point++) {
            Vector3f at = cage.at(point);
            at.x = Math.abs(at.x) < ON_PLANE ? 0 : at.x;
            twins[point] = at.x == 0 ? point : cage.point(new Vector3f(-at.x, at.y, at.z));
        }
        mirrorChannels(cage, twins);
        for (Face face : List.copyOf(cage.faces())) {
            float[] uvs = face.uvs().clone();
            for (int u = 0; u < uvs.length; u += 2) {
                uvs[u] = chart.left() + chart.right() - uvs[u];
            }
            cage.faces().add(new Face(twinned(face.points(), twins), uvs, face.material()).reversed());
        }
        List.copyOf(cage.creases).forEach(edge -> cage.crease(twins[edge.low()], twins[edge.high()]));
        List.copyOf(cage.hems())
                .forEach(hem -> cage.hems().add(new Cage.Hem(hem.seam().mirrored(), twinned(hem.ring(), twins))));
        return twins;
    }

    private static void mirrorChannels(Cage cage, int[] twins) {
        var before = new TreeMap<String, float[]>();
        cage.channels("").forEach(name -> before.put(name, cage.channel(name).clone()));
        before.forEach((name, values) -> {
            float[] mirrored = cage.channel(Armature.twin(name));
            for (int point = 0; point < twins.length; point++) {
                if (values[point] != 0) {
                    mirrored[twins[point]] = values[point];
                }
            }
        });
    }

    private static int[] twinned(int[] points, int[] twins) {
        return IntStream.of(points).map(point -> twins[point]).toArray();
    }
}
