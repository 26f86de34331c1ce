package maquette.render;

import maquette.api.render.Size;
import org.joml.Matrix3x2f;

/** A rectangle of a picture, in pixels from its bottom left. */
record Tile(Size picture, int x, int y, Size size) {

    static Tile whole(Size picture) {
        return new Tile(picture, 0, 0, picture);
    }

    /** From the tile's clip space to the whole picture's. */
    Matrix3x2f pictureFromClip() {
        return new Matrix3x2f()
                .translate(-1, -1)
                .scale(1f / picture.width(), 1f / picture.height())
                .translate(2 * x + size.width(), 2 * y + size.height())
                .scale(size.width(), size.height());
    }
}
