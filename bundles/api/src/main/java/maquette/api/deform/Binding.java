package maquette.api.deform;

import java.util.Arrays;
import java.util.stream.IntStream;
import maquette.mesh.Anchors.Ties;
import maquette.mesh.Figure;
import maquette.mesh.Rows;
import maquette.mesh.Wedges;

/**
 * A figure made ready to deform. Every choice is made here, once, so that back ends have only loops to run and all
 * agree. It is immutable, and a back end may cache on its identity.
 *
 * @param skinning the name of the method, which is one of the {@link DeformBackend#methods} of a back end that opens it
 */
public record Binding(Figure figure, Wedges wedges, Mush mush, String skinning) {

    /** The same figure under another skinning method. It costs nothing. */
    public Binding withSkinning(String method) {
        return method.equals(skinning) ? this : new Binding(figure, wedges, mush, method);
    }

    /** The same with a pass for every step, by which to judge the few passes that stand in for them. */
    public Binding withPlainSteps() {
        float[] halves = new float[mush.steps()];
        Arrays.fill(halves, 0.5f);
        var plain = new Mush(mush.steps(), halves, mush.rings(), mush.mobility(), mush.crosses(), mush.corrected());
        return new Binding(figure, wedges, plain, skinning);
    }

    /** The cloth that mush moves: the anchors that have a corrected corner. */
    public Ties cloth() {
        Ties all = figure.points().anchors().cloth();
        return all.select(IntStream.range(0, all.size())
                .filter(tie -> IntStream.of(
                                all.corners()[3 * tie], all.corners()[3 * tie + 1], all.corners()[3 * tie + 2])
                        .anyMatch(corner -> mush.corrected()[corner]))
                .toArray());
    }

    /**
     * Sorts the points so that every stage of mush runs on a prefix of them. The first row has the corrected points, a
     * row for each pass has the next ring round those, and the last has the rest. Each row follows a Z-order curve,
     * which keeps neighbours in cache and points of like joints together.
     */
    public Rows layers() {
        return Layers.of(figure.points(), mush);
    }
}
