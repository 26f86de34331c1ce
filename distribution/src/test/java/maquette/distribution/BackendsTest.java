package maquette.distribution;

import static maquette.distribution.Surfaces.deform;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.Stream;
import maquette.testing.Checkout;
import maquette.testing.PointCloud;
import maquette.testing.Shared;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The three back ends, as shipped, on the benchmark figure of 53,514 points. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class BackendsTest {
    private static final double MILLIMETRE = 1e-3;

    @TempDir
    static Path folder;

    private Path figure;
    private JsonNode shapes;
    private PointCloud referencePose;
    private PointCloud shapedRest;

    @BeforeAll
    void deformWithTheReference() throws IOException {
        figure = Shared.benchmarkFigure(1);
        shapes = json(Checkout.maquette("info", figure, "--json").succeed().out())
                .get("shapes");
        referencePose = shaped("reference", "--time", 0.8);
        shapedRest = shaped("reference", "--mush", 0);
    }

    @ParameterizedTest
    @ValueSource(strings = {"cpu", "gpu"})
    void agreesWithTheReference(String backend) throws IOException {
        assertThat(shaped(backend, "--time", 0.8).largestDistance(referencePose))
                .isLessThan(0.1 * MILLIMETRE);
    }

    @ParameterizedTest
    @ValueSource(strings = {"reference", "cpu", "gpu"})
    void givesBackAShapedRestPose(String backend) throws IOException {
        assertThat(shaped(backend, "--mush", 10).largestDistance(shapedRest)).isLessThan(0.02 * MILLIMETRE);
    }

    @Test
    void writesTheSameBytesOnAnyNumberOfThreads() {
        Path[] outputs = Stream.of(1, 7)
                .map(threads -> {
                    Path output = folder.resolve(threads + ".glb");
                    Checkout.maquette("deform", figure, "--time", 0.8, "--backend", "cpu", "-o", output)
                            .with("MAQUETTE_JAVA_OPTS", "-XX:ActiveProcessorCount=" + threads)
                            .succeed();
                    return output;
                })
                .toArray(Path[]::new);

        assertThat(outputs[0]).hasSameBinaryContentAs(outputs[1]);
    }

    @Test
    void benchRunsIn256MebibytesAndWritesItsLastMushFrame() throws IOException {
        Path last = folder.resolve("last.obj");

        JsonNode report =
                json(Checkout.maquette("bench", figure, "--backend", "cpu", "--frames", 5, "--json", "-o", last)
                        .with("MAQUETTE_JAVA_OPTS", "-Xmx256m")
                        .succeed()
                        .out());

        assertThat(report.get("points").asInt()).isEqualTo(53_514);
        assertThat(report.get("backend").asText()).isEqualTo("cpu");
        assertThat(Stream.of("skin", "mush", "reshape"))
                .allMatch(kind -> report.get(kind).asDouble() > 0);
        PointCloud expected = deform(figure, folder, "--time", report.get("time"), "--backend", "reference");
        assertThat(PointCloud.ofObj(last).largestDistance(expected)).isLessThan(0.1 * MILLIMETRE);
    }

    /** With two whole-body shapes and a detail. */
    private PointCloud shaped(String backend, String option, Object value) throws IOException {
        return deform(figure, folder, "--backend", backend, option, value, shape(0, 0.9), shape(3, -0.4), shape(40, 1));
    }

    private String shape(int index, double weight) {
        return "--shape=" + shapes.get(index).asText() + "=" + weight;
    }

    private static JsonNode json(String text) throws IOException {
        return new ObjectMapper().readTree(text);
    }
}
