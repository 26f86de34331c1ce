package maquette.distribution;

import java.awt.Color;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.util.stream.IntStream;

/** A bright figure as a coarse grid of colours, whatever its size and place in a picture of the dark studio. */
record Likeness(double[] cells) {
    private static final int SIDE = 10;
    private static final int BRIGHTER_THAN_BACKDROP = 140;

    static Likeness of(BufferedImage picture) {
        Rectangle box = figure(picture);
        double[] cells = new double[3 * SIDE * SIDE];
        double share = (double) SIDE * SIDE / (box.width * box.height);
        for (int y = 0; y < box.height; y++) {
            for (int x = 0; x < box.width; x++) {
                var colour = new Color(picture.getRGB(box.x + x, box.y + y));
                int cell = 3 * (y * SIDE / box.height * SIDE + x * SIDE / box.width);
                cells[cell] += share * colour.getRed();
                cells[cell + 1] += share * colour.getGreen();
                cells[cell + 2] += share * colour.getBlue();
            }
        }
        return new Likeness(cells);
    }

    /** The mean difference of a channel, from 0 to 255. */
    double distance(Likeness other) {
        return IntStream.range(0, cells.length)
                .mapToDouble(i -> Math.abs(cells[i] - other.cells[i]))
                .average()
                .orElseThrow();
    }

    private static Rectangle figure(BufferedImage picture) {
        var box = new Rectangle(-1, -1);
        for (int y = 0; y < picture.getHeight(); y++) {
            for (int x = 0; x < picture.getWidth(); x++) {
                if (new Color(picture.getRGB(x, y)).getGreen() > BRIGHTER_THAN_BACKDROP) {
                    box.add(new Rectangle(x, y, 1, 1));
                }
            }
        }
        return box;
    }
}
