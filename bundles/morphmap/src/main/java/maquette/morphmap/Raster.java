package maquette.morphmap;

import org.joml.Vector2f;

/** The texels of a layout's triangles, at one size. */
record Raster(Layout layout, int size) {

    /** Takes a texel, numbered row by row, and the weights there of the triangle's second and third corners. */
    interface Visitor {
        void visit(int texel, float second, float third);
    }

    /** The texels whose centres a triangle covers. */
    void fill(int triangle, Visitor visitor) {
        Crop box = around(triangle, 0);
        var weights = new Vector2f();
        for (int row = box.y(); row < box.y() + box.height(); row++) {
            for (int column = box.x(); column < box.x() + box.width(); column++) {
                weights(triangle, column, row, weights);
                if (weights.x >= 0 && weights.y >= 0 && weights.x + weights.y <= 1) {
                    visitor.visit(row * size + column, weights.x, weights.y);
                }
            }
        }
    }

    /** The texels that a triangle's edges pass through, which a sliver has even if it covers no centre. */
    void outline(int triangle, Visitor visitor) {
        for (int edge = 0; edge < 3; edge++) {
            int end = (edge + 1) % 3;
            Vector2f from = layout.uv(3 * triangle + edge);
            Vector2f along = layout.uv(3 * triangle + end).sub(from);
            int steps = 1 + (int) (along.length() * size);
            for (int step = 0; step < steps; step++) {
                float share = (float) step / steps;
                visitor.visit(
                        texel(from.x + share * along.x, from.y + share * along.y),
                        end == 1 ? share : edge == 1 ? 1 - share : 0,
                        end == 2 ? share : edge == 2 ? 1 - share : 0);
            }
        }
    }

    int texel(float u, float v) {
        return Taps.texel(v, size) * size + Taps.texel(u, size);
    }

    /** The weights of the second and third corners at a texel's centre. */
    Vector2f weights(int triangle, int column, int row, Vector2f dest) {
        return layout.weights(triangle, (column + 0.5) / size, (row + 0.5) / size, dest);
    }

    /** The texels that hold a triangle, and a margin. */
    Crop around(int triangle, int margin) {
        Vector2f min = layout.uv(3 * triangle);
        var max = new Vector2f(min);
        for (int corner = 3 * triangle + 1; corner < 3 * triangle + 3; corner++) {
            min.min(layout.uv(corner));
            max.max(layout.uv(corner));
        }
        int left = Math.max(Taps.texel(min.x, size) - margin, 0);
        int top = Math.max(Taps.texel(min.y, size) - margin, 0);
        int right = Math.min(Taps.texel(max.x, size) + margin + 1, size);
        int bottom = Math.min(Taps.texel(max.y, size) + margin + 1, size);
        return new Crop(left, top, right - left, bottom - top);
    }
}
