package maquette.morphmap;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import maquette.api.morphmap.MorphMaps;
import maquette.deform.Rigs;
import maquette.mesh.Faces;
import maquette.mesh.Figure;
import maquette.mesh.Mesh;
import maquette.mesh.Offsets;
import maquette.mesh.Shape;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.joml.Vector2f;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;

class LayoutTest {
    private static final double EXACT = 2e-5;
    private static final Map<String, Function<Vector3f, Vector2f>> OVERLAPPING = Map.of(
            "mirrored", at -> new Vector2f(Math.abs(2 * at.x - 1), at.y),
            "folded", at -> new Vector2f(Math.abs(at.x - 0.313f), at.y),
            "collapsed", _ -> new Vector2f(0.5f),
            "a line", at -> new Vector2f(0.9f * at.x + 0.09f * at.y, 0.5f),
            "a speck", at -> new Vector2f(at.x, at.y).mul(1e-3f),
            "tiled", at -> new Vector2f(at.x, at.y).mul(3));

    private final Bench bench = new Bench();
    private final Figure sheet = Bench.sheet(11);

    @Test
    void prefersTheSecondSetAndThenTheFirst() {
        assertThat(setOf(sheet)).isZero();
        assertThat(setOf(Bench.plusUvs(sheet, at -> new Vector2f(at.y, at.x)))).isOne();
        assertThat(setOf(Bench.plusUvs(sheet, OVERLAPPING.get("mirrored")))).isZero();
    }

    @Test
    void laysOutItsOwnWhereUvsOverlap() {
        OVERLAPPING.forEach((name, uvAt) -> {
            Figure figure = Bench.plusUvs(Bench.withoutUvs(sheet), uvAt);
            assertThat(setOf(figure)).as(name).isEqualTo(Layout.LAID_OUT);
            bench.assertRestores(bench.bake(figure, 64, true), figure, EXACT);
        });
    }

    @Test
    void meshesThatEachFillTheSquareOverlap() {
        Figure halves = Rigs.cut(Bench.withoutUvs(sheet), 2);
        Mesh lower = Bench.plusUvs(halves, at -> new Vector2f(at.x, 2 * at.y))
                .meshes()
                .get(0);
        Mesh upper = Bench.plusUvs(halves, at -> new Vector2f(at.x, 2 * at.y - 1))
                .meshes()
                .get(1);
        assertThat(setOf(halves.withMeshes(List.of(lower, upper)))).isEqualTo(Layout.LAID_OUT);
    }

    @Property(seed = "3", tries = 15)
    void itsOwnLayoutFitsInAnyOrderAfterARoundTrip(@ForAll long seed) {
        Figure limb = Rigs.limb(seed);
        Figure pieces = Rigs.cut(limb, 3);
        Figure shuffled = pieces.withMeshes(pieces.meshes().reversed());
        bench.assertRestores(bench.bake(limb, 512, true), Bench.roundTrip(shuffled), 1e-4);
    }

    @Test
    void laysOutWhatIsNoManifold() {
        var fin = new Rigs.Skin(
                new float[] {0, 0, 0, 0, 1, 0, 1, 0, 0, 1, 0, 0.1f, -1, 0, 0, 0, 0.5f, 0},
                new int[] {0, 2, 1, 0, 3, 1, 0, 1, 4, 0, 4, 1, 0, 5, 1, 2, 2, 3});
        Figure figure = Rigs.rigged(fin, 1, 1);
        figure = figure.withShapes(List.of(Rigs.shape(
                "twist", figure, at -> at.set(at.z, at.x, at.y * at.y).div(10))));
        bench.assertRestores(bench.bake(figure, 32, false), figure, EXACT);
    }

    @Test
    void closedLipsPart() {
        // Two strips that share their ends, and touch in the middle at the points 2 and 3.
        float[] positions = {0, 0, 0, 2, 0, 0, 1, 0, 0, 1, 0, 0, 1, 1, 0, 1, -1, 0};
        Figure mouth = Rigs.rigged(new Rigs.Skin(positions, new int[] {0, 2, 4, 2, 1, 4, 0, 5, 3, 3, 5, 1}), 1, 1);
        mouth = mouth.withShapes(List.of(new Shape("open", new Offsets(new int[] {3}, new float[] {0, -0.2f, 0}), 0)));
        mouth = Bench.plusUvs(mouth, at -> new Vector2f(at.x / 2, at.y / 2 + 0.5f));
        Figure pieces = Rigs.cut(mouth, 2);
        bench.assertRestores(
                bench.bake(mouth, 64, true), pieces.withMeshes(pieces.meshes().reversed()), EXACT);
    }

    @Test
    void manyPiecesNeedRoom() {
        float[] positions = new float[9 * 2000];
        for (int i = 0; i < positions.length; i++) {
            positions[i] = (float) Math.sin((double) i * i);
        }
        Figure soup =
                Rigs.rigged(new Rigs.Skin(positions, IntStream.range(0, 6000).toArray()), 1, 1);
        Figure shaped = soup.withShapes(List.of(Rigs.shape("grow", soup, at -> at.div(10))));
        bench.assertRestores(bench.bake(shaped, 512, true), shaped, EXACT);
        assertThatThrownBy(() -> bench.bake(shaped, 64, true)).hasMessageContaining("2000 pieces do not fit");
    }

    @Test
    void otherUvsOrAnotherSurfaceAreRefused() {
        MorphMaps authored = bench.bake(sheet, 64, true);
        Figure bare = Bench.withoutUvs(sheet);
        for (Figure other : List.of(
                bare,
                Bench.plusUvs(bare, at -> new Vector2f(at.x, 1 - at.y)),
                Bench.plusUvs(bare, at -> new Vector2f(at.y, at.x)))) {
            assertThatThrownBy(() -> bench.on(authored, other)).hasMessageContaining("does not share the layout");
        }
        assertThatThrownBy(() -> bench.on(bench.bake(bare, 64, true), Rigs.limb(1)))
                .hasMessageContaining("fits only that surface");
    }

    @Test
    void aMeshWithOtherUvsStaysStill() {
        Figure halves = Rigs.cut(sheet, 2);
        Mesh stranger = Bench.withoutUvs(halves).meshes().get(1);
        Figure figure = halves.withMeshes(List.of(halves.meshes().get(0), stranger));
        assertThat(bench.on(bench.bake(sheet, 64, true), figure).shape("wave").size())
                .isEqualTo(6 * 11);
        assertThat(bench.notes).singleElement().asString().endsWith("stay still: piece1");
    }

    private static int setOf(Figure figure) {
        return Layout.choose(figure, new Faces(figure), 64).set();
    }
}
