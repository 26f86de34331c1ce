package maquette.editor.viewport;

import static org.lwjgl.opengl.GL32C.GL_CLAMP_TO_EDGE;
import static org.lwjgl.opengl.GL32C.GL_COLOR_ATTACHMENT0;
import static org.lwjgl.opengl.GL32C.GL_LINEAR;
import static org.lwjgl.opengl.GL32C.GL_READ_FRAMEBUFFER;
import static org.lwjgl.opengl.GL32C.GL_RGBA8;
import static org.lwjgl.opengl.GL32C.GL_TEXTURE0;
import static org.lwjgl.opengl.GL32C.GL_TEXTURE_2D;
import static org.lwjgl.opengl.GL32C.GL_TEXTURE_HEIGHT;
import static org.lwjgl.opengl.GL32C.GL_TEXTURE_MIN_FILTER;
import static org.lwjgl.opengl.GL32C.GL_TEXTURE_WIDTH;
import static org.lwjgl.opengl.GL32C.GL_TEXTURE_WRAP_S;
import static org.lwjgl.opengl.GL32C.GL_TEXTURE_WRAP_T;
import static org.lwjgl.opengl.GL32C.glActiveTexture;
import static org.lwjgl.opengl.GL32C.glBindFramebuffer;
import static org.lwjgl.opengl.GL32C.glBindTexture;
import static org.lwjgl.opengl.GL32C.glCopyTexImage2D;
import static org.lwjgl.opengl.GL32C.glFinish;
import static org.lwjgl.opengl.GL32C.glFramebufferTexture;
import static org.lwjgl.opengl.GL32C.glGetTexLevelParameteri;
import static org.lwjgl.opengl.GL32C.glTexParameteri;

import java.util.List;
import java.util.function.IntSupplier;
import java.util.stream.Stream;
import maquette.api.gpu.Gpu;
import maquette.api.gpu.Handle;

/** Pictures that never leave the graphics card: they are copied to a few shared textures in rotation. */
final class SharedPrints implements Prints {
    /** One is on show, one is being drawn, and the window's last frame may still be reading the third. */
    private static final int COUNT = 3;

    private final Gpu gpu;
    private final Handle reader;
    private final List<Handle> textures;
    private int next;

    SharedPrints(Gpu gpu) {
        this.gpu = gpu;
        reader = gpu.create(Handle.Kind.FRAMEBUFFER);
        textures = Stream.generate(() -> gpu.create(Handle.Kind.TEXTURE))
                .limit(COUNT)
                .toList();
    }

    @Override
    public IntSupplier copy(Handle picture) {
        Handle print = textures.get(next);
        next = (next + 1) % COUNT;
        int name = gpu.call(() -> {
            glActiveTexture(GL_TEXTURE0);
            glBindTexture(GL_TEXTURE_2D, picture.name());
            int width = glGetTexLevelParameteri(GL_TEXTURE_2D, 0, GL_TEXTURE_WIDTH);
            int height = glGetTexLevelParameteri(GL_TEXTURE_2D, 0, GL_TEXTURE_HEIGHT);
            glBindFramebuffer(GL_READ_FRAMEBUFFER, reader.name());
            glFramebufferTexture(GL_READ_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, picture.name(), 0);
            glBindTexture(GL_TEXTURE_2D, print.name());
            glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
            glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
            glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
            glCopyTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, 0, 0, width, height, 0);
            glFinish();
            return print.name();
        });
        return () -> name;
    }

    @Override
    public void close() {
        reader.close();
        textures.forEach(Handle::close);
    }
}
