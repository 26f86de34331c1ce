package maquette.morphmap;

import org.joml.Vector2f;

/** The texels of a layout's triangles, at one size. */
record Raster(Layout layout, int size) {
    /** In texels. */
    private static final double ROUNDING = 1e-3;

    /** Takes a texel, numbered row by row, and the weights there of the triangle's second and third corners. */
    interface Visitor {
        void visit(int texel, float second, float third);
    }

    /** Takes the columns of one row, from one up to another. */
    interface Span {
        void visit(int row, int from, int to);
    }

    /** The texels whose centres a triangle covers. */
    void fill(int triangle, Visitor visitor) {
        var weights = new Vector2f();
        spans(triangle, (row, from, to) -> {
            for (int column = from; column < to; column++) {
                weights(triangle, column, row, weights);
                if (weights.x >= 0 && weights.y >= 0 && weights.x + weights.y <= 1) {
                    visitor.visit(row * size + column, weights.x, weights.y);
                }
            }
        });
    }

    /** The same by rows, with any whose centres it misses only by rounding. */
    void spans(int triangle, Span span) {
        if (layout.area(triangle) == 0) {
            return;
        }
        double[] xs = new double[3];
        double[] ys = new double[3];
        for (int corner = 0; corner < 3; corner++) {
            xs[corner] = (double) size * layout.u(3 * triangle + corner) - 0.5;
            ys[corner] = (double) size * layout.v(3 * triangle + corner) - 0.5;
        }
        int end = after(Math.max(ys[0], Math.max(ys[1], ys[2])));
        for (int row = first(Math.min(ys[0], Math.min(ys[1], ys[2]))); row < end; row++) {
            double left = size;
            double right = -1;
            for (int from = 2, to = 0; to < 3; from = to++) {
                if ((ys[from] <= row) != (ys[to] <= row) || ys[from] == row) {
                    double x = ys[from] == row
                            ? xs[from]
                            : xs[from] + (row - ys[from]) / (ys[to] - ys[from]) * (xs[to] - xs[from]);
                    left = x < left ? x : left;
                    right = x > right ? x : right;
                }
            }
            span.visit(row, first(left), after(right));
        }
    }

    private static int first(double from) {
        return Math.max((int) Math.ceil(from - ROUNDING), 0);
    }

    private int after(double to) {
        return Math.min((int) Math.floor(to + ROUNDING) + 1, size);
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
