package maquette.render;

import static maquette.render.Photographer.GPU;
import static maquette.render.Photographer.SMALL;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.awt.geom.Rectangle2D;
import java.util.List;
import java.util.stream.IntStream;
import maquette.api.deform.Layout;
import maquette.api.deform.Surface;
import maquette.api.gpu.Handle;
import maquette.api.render.Size;
import maquette.api.render.View;
import maquette.deform.Rigs;
import maquette.mesh.Figure;
import maquette.mesh.Influences;
import maquette.mesh.Points;
import maquette.mesh.Pose;
import maquette.mesh.Transform;
import maquette.mesh.Vectors;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

@Tag("gpu")
class PictureTest {
    private final Photographer photographer = new Photographer();
    private final Figure limb = Rigs.rigged(Rigs.tube(24, 30, 0.2f, 1), 3, 0.1f);
    private final Pose bent = Rigs.bent(limb, 2);

    @ParameterizedTest
    @CsvSource({"FRONT, 200, 100", "SIDE, 60, 240", "BACK, 127, 131"})
    void theFigureFillsThePictureAndStaysInside(View view, int width, int height) {
        Photo photo = photographer.shoot(limb, bent, view, new Size(width, height));
        assertThat(List.of(photo.image().getWidth(), photo.image().getHeight())).containsExactly(width, height);
        Rectangle2D clay = photo.clay();
        assertThat(new Rectangle2D.Double(0.03, 0.03, 0.94, 0.94).contains(clay))
                .isTrue();
        assertThat(Math.max(clay.getWidth(), clay.getHeight())).isGreaterThan(0.7);
    }

    @ParameterizedTest
    @ValueSource(floats = {0.001f, 1000})
    void sizeAndPlaceMakeNoDifference(float scale) {
        Photo usual = photographer.shoot(limb, bent);
        bent.setJoint(0, new Transform(new Vector3f(70, -50, 30).mul(scale), new Quaternionf(), new Vector3f(scale)));
        assertThat(photographer.shoot(limb, bent).meanDifference(usual)).isLessThan(0.2);
    }

    @Test
    void aSeamLeavesNoLine() {
        Figure cut = Rigs.cut(limb, 5);
        assertThat(photographer
                        .shoot(cut, Rigs.bent(cut, 2))
                        .differences(photographer.shoot(limb, bent))
                        .max()
                        .orElseThrow())
                .isLessThan(4);
    }

    @ParameterizedTest
    @ValueSource(floats = {1, -1})
    void aPoseLooksLikeItsExportEvenInMirrorImage(float mirror) {
        for (Figure figure : List.of(limb, Rigs.faceted(limb))) {
            Pose pose = Rigs.bent(figure, 3);
            pose.setJoint(0, new Transform(new Vector3f(), new Quaternionf(), new Vector3f(mirror, 1, 1)));
            Figure still = photographer.deformation.snapshot(photographer.deformation.bind(figure, 0), pose, null);
            assertThat(photographer.shoot(figure, pose).meanDifference(photographer.shoot(still)))
                    .isLessThan(0.05);
        }
    }

    @Test
    void aMirroredFigureIsLitFromOutside() {
        var mirrored = new Pose(limb);
        mirrored.setJoint(0, new Transform(new Vector3f(), new Quaternionf(), new Vector3f(-1, 1, 1)));
        Photo photo = photographer.shoot(limb, mirrored);
        assertThat(photo.meanDifference(photographer.shoot(limb))).isLessThan(1);
        assertThat(photo.brightness(0.42, 0.5))
                .as("the key light's side")
                .isGreaterThan(photo.brightness(0.58, 0.5) + 20);
    }

    @Test
    void aSurfaceOnTheGpuInAnyOrderGivesTheSameBytes() {
        assertThat(photographer.png(limb, bent, View.FRONT, SMALL, surface -> Backwards.of(surface.read())))
                .isEqualTo(photographer.png(limb, bent, View.FRONT, SMALL, surface -> surface));
    }

    @Test
    void theFigureShadesTheFloorAwayFromTheKeyLight() {
        Photo photo = photographer.shoot(limb, new Pose(limb), View.FRONT, new Size(256, 256));
        Rectangle2D clay = photo.clay();
        double row = clay.getMaxY() - 0.08;
        assertThat(photo.brightness(clay.getMaxX() + 0.03, row))
                .isLessThan(photo.brightness(clay.getMinX() - 0.03, row) - 5);
    }

    @Test
    void tilesJoinUp() {
        Photo large = photographer.shoot(limb, bent, View.FRONT, new Size(2040, 100));
        Photo middle = new Photo(large.image().getSubimage(970, 0, 100, 100));
        Rectangle2D whole =
                photographer.shoot(limb, bent, View.FRONT, new Size(100, 100)).clay();
        assertThat(middle.clay().getMinX()).isCloseTo(whole.getMinX(), within(0.011));
        assertThat(middle.clay().getMaxX())
                .isCloseTo(whole.getMaxX(), within(0.011))
                .as("beyond the first tile")
                .isGreaterThan(0.6);
        assertThat(Photo.difference(large.image().getRGB(1023, 1), large.image().getRGB(1024, 1)))
                .isLessThan(2);
    }

    @Test
    void anEmptyFigureLeavesTheBackdrop() {
        Figure empty = limb.withMeshes(List.of()).withPoints(new Points(new float[0], Influences.rigid(0, 0)));
        Photo photo = photographer.shoot(empty, new Pose(empty), View.FACE, SMALL);
        assertThat(photo.clay().isEmpty()).isTrue();
        assertThat(photo.brightness(0.5, 0.5)).isGreaterThan(photo.brightness(0, 0));
    }

    /** What a GPU back end gives: buffers, in an order of its own, behind other members of a batch. */
    private record Backwards(Host read, Layout layout, Handle positions, Handle normals) implements Surface.Device {
        private static final int OFFSET = 256;

        @Override
        public long positionsOffset() {
            return OFFSET;
        }

        @Override
        public long normalsOffset() {
            return 2 * OFFSET;
        }

        @Override
        public float[] probe(int[] points) {
            return read.probe(points);
        }

        static Backwards of(Host host) {
            int[] points = reversal(host.positions().length / 4);
            int[] wedges = reversal(host.normals().length / 4);
            return new Backwards(
                    host,
                    new Layout(points, wedges),
                    behind(OFFSET, Vectors.select(host.positions(), 4, points)),
                    behind(2 * OFFSET, Vectors.select(host.normals(), 4, wedges)));
        }

        private static Handle behind(int bytes, float[] values) {
            float[] all = new float[bytes / Float.BYTES + values.length];
            System.arraycopy(values, 0, all, bytes / Float.BYTES, values.length);
            return GPU.buffer(all);
        }

        private static int[] reversal(int count) {
            return IntStream.range(0, count).map(i -> count - 1 - i).toArray();
        }

        @Override
        public void finish() {}
    }
}
