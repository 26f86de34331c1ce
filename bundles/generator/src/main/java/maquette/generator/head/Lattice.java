package maquette.generator.head;

import static maquette.generator.head.HeadSpace.at;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import maquette.generator.cage.Cage;
import maquette.generator.cage.Chart;
import maquette.generator.cage.Face;
import maquette.generator.cage.Loft;
import maquette.generator.plan.Slot;
import org.joml.Vector2f;
import org.joml.Vector3f;

/**
 * The topology that all heads share: a box of quads, unfolded into a cross in the head's cell of the atlas, with blocks
 * left open for the features. Blocks are counted in the cells of level 1.
 */
final class Lattice {
    private static final int WIDTH = 18;
    private static final int HEIGHT = 20;
    private static final int DEPTH = 8;

    /** A side of the box, seen from outside: its lower left corner, its axes, and that corner's place in the cross. */
    enum Panel {
        FRONT(WIDTH, HEIGHT, 0, 0),
        LEFT(DEPTH, HEIGHT, WIDTH, 0),
        RIGHT(DEPTH, HEIGHT, -DEPTH, 0),
        TOP(WIDTH, DEPTH, 0, HEIGHT),
        BOTTOM(WIDTH, DEPTH, 0, -DEPTH),
        BACK(WIDTH, HEIGHT, 0, HEIGHT + DEPTH);

        private final int columns;
        private final int rows;
        private final int left;
        private final int bottom;

        Panel(int columns, int rows, int left, int bottom) {
            this.columns = columns;
            this.rows = rows;
            this.left = left;
            this.bottom = bottom;
        }

        private Vector3f place(float column, float row) {
            return switch (this) {
                case FRONT -> at(column, row, DEPTH);
                case LEFT -> at(WIDTH, row, DEPTH - column);
                case RIGHT -> at(0, row, column);
                case TOP -> at(column, HEIGHT, DEPTH - row);
                case BOTTOM -> at(column, 0, row);
                case BACK -> at(column, HEIGHT - row, 0);
            };
        }

        /** The chart of some cells. Its top is their lower side. */
        private Chart chart(float column, float row, float across, float up) {
            float wide = WIDTH + 2 * DEPTH;
            float tall = 2 * (HEIGHT + DEPTH);
            float u = (DEPTH + left + column) / wide;
            float v = 1 - (DEPTH + bottom + row) / tall;
            return Slot.HEAD.cell().part(u, v, u + across / wide, v - up / tall);
        }
    }

    /** A rectangle of cells, from its lower left corner. */
    record Block(Panel panel, int column, int row, int columns, int rows) {

        Block mirrored() {
            return new Block(
                    panel == Panel.LEFT ? Panel.RIGHT : panel, panel.columns - column - columns, row, columns, rows);
        }

        private boolean holds(Panel other, float x, float y) {
            return panel == other && x >= column && x < column + columns && y >= row && y < row + rows;
        }
    }

    static final Block EYE = new Block(Panel.FRONT, 10, 12, 5, 4);
    static final Block NOSE = new Block(Panel.FRONT, 6, 6, 6, 4);
    static final Block MOUTH = new Block(Panel.FRONT, 2, 3, 14, 2);
    static final Block NECK = new Block(Panel.BOTTOM, 5, 0, 8, 4);
    static final Block SIDE_EAR = new Block(Panel.LEFT, 2, 9, 4, 4);
    static final Block TOP_EAR = new Block(Panel.TOP, 13, 4, 4, 4);
    static final Block HORN = new Block(Panel.TOP, 11, 1, 2, 2);

    private static final List<Block> OPEN = Stream.of(EYE, NOSE, MOUTH, NECK, SIDE_EAR, TOP_EAR, HORN)
            .flatMap(block -> Stream.of(block, block.mirrored()))
            .toList();

    private final Loft loft;
    private final int fineness;
    private final Map<Vector3f, Integer> pointAt = new HashMap<>();

    /**
     * Adds the box to a cage, as a cube two units wide about the origin.
     *
     * @param fineness how many edges each cell has along a side
     */
    Lattice(Cage cage, int fineness) {
        loft = new Loft(cage, Slot.SKIN);
        this.fineness = fineness;
        for (Panel panel : Panel.values()) {
            for (int row = 0; row < panel.rows * fineness; row++) {
                for (int column = 0; column < panel.columns * fineness; column++) {
                    addQuad(panel, (float) column / fineness, (float) row / fineness);
                }
            }
        }
    }

    /** The points up the left (1) or the right (-1) edge of the front, from the jaw to the temple. */
    int[] border(int side) {
        return IntStream.rangeClosed(0, HEIGHT * fineness)
                .map(row -> point(Panel.FRONT, side > 0 ? WIDTH : 0, (float) row / fineness))
                .toArray();
    }

    /** The points round a block, counter-clockwise from its lower left corner. */
    int[] rim(Block block) {
        return outline(block).stream()
                .mapToInt(corner ->
                        point(block.panel, block.column + corner.x / fineness, block.row + corner.y / fineness))
                .toArray();
    }

    /**
     * Lines a block with concentric loops, each a copy of the rim until it is placed.
     *
     * @param bands how many bands of faces they make at level 1
     */
    Patch patch(Block block, int bands) {
        var loops = new ArrayList<>(List.of(rim(block)));
        Chart whole = block.panel.chart(block.column, block.row, block.columns, block.rows);
        Chart outer = whole;
        for (int band = 1; band <= bands * fineness; band++) {
            float margin = 0.3f * band / (bands * fineness);
            Chart inner = whole.part(margin, margin, 1 - margin, 1 - margin);
            int[] last = loops.getLast();
            loops.add(loft.cage().ring(last.length, i -> loft.cage().at(last[i])));
            addBand(block, last, loops.getLast(), outer, inner);
            outer = inner;
        }
        return new Patch(loft, loops, block.columns * fineness, fineness, outer);
    }

    private void addBand(Block block, int[] from, int[] to, Chart outer, Chart inner) {
        List<Vector2f> outline = outline(block);
        outline.forEach(corner -> corner.div(block.columns * fineness, block.rows * fineness));
        for (int i = 0; i < from.length; i++) {
            int next = (i + 1) % from.length;
            Vector2f a = outline.get(i);
            Vector2f b = outline.get(next);
            float[] uvs = {
                outer.u(a.x), outer.v(a.y), outer.u(b.x), outer.v(b.y),
                inner.u(b.x), inner.v(b.y), inner.u(a.x), inner.v(a.y)
            };
            loft.cage().faces().add(new Face(new int[] {from[i], from[next], to[next], to[i]}, uvs, Slot.SKIN));
        }
    }

    private List<Vector2f> outline(Block block) {
        int columns = block.columns * fineness;
        int rows = block.rows * fineness;
        var corners = new ArrayList<Vector2f>();
        IntStream.range(0, columns).forEach(i -> corners.add(new Vector2f(i, 0)));
        IntStream.range(0, rows).forEach(i -> corners.add(new Vector2f(columns, i)));
        IntStream.range(0, columns).forEach(i -> corners.add(new Vector2f(columns - i, rows)));
        IntStream.range(0, rows).forEach(i -> corners.add(new Vector2f(0, rows - i)));
        return corners;
    }

    private void addQuad(Panel panel, float column, float row) {
        if (OPEN.stream().noneMatch(block -> block.holds(panel, column, row))) {
            float size = 1f / fineness;
            loft.quad(
                    point(panel, column, row),
                    point(panel, column + size, row),
                    point(panel, column + size, row + size),
                    point(panel, column, row + size),
                    panel.chart(column, row, size, size));
        }
    }

    private int point(Panel panel, float column, float row) {
        return pointAt.computeIfAbsent(
                panel.place(column, row),
                place -> loft.cage()
                        .point(new Vector3f(place)
                                .div(WIDTH, HEIGHT, DEPTH)
                                .mul(2)
                                .sub(1, 1, 1)));
    }
}
