package maquette.morphmap;

import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector2i;
import org.joml.Vector2ic;

/**
 * Rectangles packed in rows, tallest first.
 *
 * @param corners the top left of each rectangle
 * @param extent what they fill, which is wider than was asked for if one of them is
 */
record Shelves(List<Vector2ic> corners, Vector2ic extent) {

    static Shelves of(List<? extends Vector2ic> sizes, int width) {
        var corners = new Vector2ic[sizes.size()];
        var next = new Vector2i();
        var extent = new Vector2i();
        IntStream.range(0, corners.length)
                .boxed()
                .sorted(Comparator.comparingInt(i -> -sizes.get(i).y()))
                .forEachOrdered(i -> {
                    if (next.x + sizes.get(i).x() > width) {
                        next.set(0, extent.y);
                    }
                    corners[i] = new Vector2i(next);
                    extent.max(new Vector2i(next).add(sizes.get(i)));
                    next.x += sizes.get(i).x();
                });
        return new Shelves(List.of(corners), extent);
    }
}
