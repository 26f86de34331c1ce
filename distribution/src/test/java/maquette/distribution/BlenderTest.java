package maquette.distribution;

import static maquette.distribution.Surfaces.deform;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.DoubleStream;
import maquette.testing.Blender;
import maquette.testing.Checkout;
import maquette.testing.PointCloud;
import maquette.testing.Shared;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** The product against Blender, which shares no code with it. */
class BlenderTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({
        "CesiumMan/glTF-Binary/CesiumMan.glb, 0.75",
        "RiggedFigure/glTF-Binary/RiggedFigure.glb, 0.5",
        "RiggedSimple/glTF/RiggedSimple.gltf, 1.0",
        "SimpleSkin/glTF-Embedded/SimpleSkin.gltf, 1.25",
        "SimpleMorph/glTF/SimpleMorph.gltf, 1.5",
        "AnimatedMorphCube/glTF-Binary/AnimatedMorphCube.glb, 2.5",
        "InterpolationTest/glTF-Binary/InterpolationTest.glb, 0.625"
    })
    void theFirstClipPosesAlike(String sample, double time) throws IOException {
        Path file = Shared.path("data/gltf/" + sample);

        PointCloud theirs = Blender.pose(file, time, 0);
        PointCloud ours = deform(file, folder, "--time", time, "--mush", 0);

        assertThat(ours.hausdorffDistance(theirs)).isLessThan(2e-3 * theirs.size());
    }

    /** No whole second: the clip is then at rest, and the ratio would be of one rounding error to another. */
    static DoubleStream moments() {
        return DoubleStream.of(0.5, 1.25, 1.75, 0.25, 0.75, 1.5).limit(Checkout.count(3, 6));
    }

    @ParameterizedTest
    @MethodSource("moments")
    void mushMakesTheCorrectionOfCorrectiveSmooth(double time) throws IOException {
        Path figure = Shared.benchmarkFigure(Checkout.count(0, 1));
        PointCloud theirSkin = Blender.pose(figure, time, 0);
        PointCloud theirMush = Blender.pose(figure, time, 10);
        // Plain skinning agrees, so it tells which of our points is which of Blender's.
        int[] ourIndices = deform(figure, folder, "--time", time, "--mush", 0).indicesNearestTo(theirSkin);

        PointCloud ourMush =
                deform(figure, folder, "--time", time, "--mush", 10).select(ourIndices);

        assertThat(ourMush.rmsDistance(theirMush) / theirMush.rmsDistance(theirSkin))
                .isLessThanOrEqualTo(0.25);
    }
}
