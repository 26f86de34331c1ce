package maquette.testing;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.joml.Vector3d;
import org.joml.Vector3dc;

class PointCloudTest {
    @Property(seed = "1")
    void theSweepFindsWhatTryingEveryPairFinds(@ForAll long seed) {
        Random random = new Random(seed);
        PointCloud one = cloud(random);
        PointCloud other = cloud(random);

        assertThat(one.hausdorffDistance(other)).isEqualTo(Math.max(farthest(one, other), farthest(other, one)));
    }

    private static double farthest(PointCloud from, PointCloud to) {
        return from.points().stream()
                .mapToDouble(point ->
                        to.points().stream().mapToDouble(point::distance).min().orElseThrow())
                .max()
                .orElseThrow();
    }

    private static PointCloud cloud(Random random) {
        return new PointCloud(Stream.<Vector3dc>generate(
                        () -> new Vector3d(random.nextDouble(), random.nextInt(9) / 8.0, random.nextDouble()))
                .limit(1 + random.nextInt(40))
                .toList());
    }
}
