package maquette.editor.viewport;

import static org.lwjgl.opengl.GL41C.GL_BGRA;
import static org.lwjgl.opengl.GL41C.GL_TEXTURE0;
import static org.lwjgl.opengl.GL41C.GL_TEXTURE_2D;
import static org.lwjgl.opengl.GL41C.GL_TEXTURE_HEIGHT;
import static org.lwjgl.opengl.GL41C.GL_TEXTURE_WIDTH;
import static org.lwjgl.opengl.GL41C.GL_UNSIGNED_INT_8_8_8_8_REV;
import static org.lwjgl.opengl.GL41C.glActiveTexture;
import static org.lwjgl.opengl.GL41C.glBindTexture;
import static org.lwjgl.opengl.GL41C.glGetTexImage;
import static org.lwjgl.opengl.GL41C.glGetTexLevelParameteri;

import java.util.function.IntSupplier;
import maquette.api.gpu.Gpu;
import maquette.api.gpu.Handle;
import maquette.mesh.Bitmap;
import maquette.widgets.Pictures;

/** Pictures that reach the window through main memory. */
record CarriedPrints(Gpu gpu) implements Prints {
    @Override
    public IntSupplier copy(Handle picture) {
        Bitmap print = gpu.call(() -> {
            glActiveTexture(GL_TEXTURE0);
            glBindTexture(GL_TEXTURE_2D, picture.name());
            int width = glGetTexLevelParameteri(GL_TEXTURE_2D, 0, GL_TEXTURE_WIDTH);
            int height = glGetTexLevelParameteri(GL_TEXTURE_2D, 0, GL_TEXTURE_HEIGHT);
            int[] pixels = new int[width * height];
            glGetTexImage(GL_TEXTURE_2D, 0, GL_BGRA, GL_UNSIGNED_INT_8_8_8_8_REV, pixels);
            return new Bitmap(width, height, pixels);
        });
        return () -> Pictures.texture(print);
    }
}
