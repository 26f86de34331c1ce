package maquette.widgets;

import static java.lang.foreign.ValueLayout.JAVA_INT;
import static org.lwjgl.opengl.GL41C.GL_BGRA;
import static org.lwjgl.opengl.GL41C.GL_CLAMP_TO_EDGE;
import static org.lwjgl.opengl.GL41C.GL_LINEAR;
import static org.lwjgl.opengl.GL41C.GL_RGBA8;
import static org.lwjgl.opengl.GL41C.GL_TEXTURE_2D;
import static org.lwjgl.opengl.GL41C.GL_TEXTURE_MIN_FILTER;
import static org.lwjgl.opengl.GL41C.GL_TEXTURE_WRAP_S;
import static org.lwjgl.opengl.GL41C.GL_TEXTURE_WRAP_T;
import static org.lwjgl.opengl.GL41C.GL_UNSIGNED_INT_8_8_8_8_REV;
import static org.lwjgl.opengl.GL41C.glBindTexture;
import static org.lwjgl.opengl.GL41C.glDeleteTextures;
import static org.lwjgl.opengl.GL41C.glGenTextures;
import static org.lwjgl.opengl.GL41C.glTexImage2D;
import static org.lwjgl.opengl.GL41C.glTexParameteri;
import static org.lwjgl.stb.STBImageResize.STBIR_BGRA;
import static org.lwjgl.stb.STBImageResize.nstbir_resize_uint8_srgb;

import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import maquette.mesh.Bitmap;

/** Bitmaps as textures of the window. Each lives for as long as every frame asks for it. */
public final class Pictures {
    /** Between once and twice the width of a tile, which linear filtering shows sharp and smooth. */
    private static final float THUMBNAIL_EMS = 6.5f;

    private static final Map<Bitmap, Integer> textures = new HashMap<>();
    private static final Set<Bitmap> asked = new HashSet<>();

    private Pictures() {}

    /** The OpenGL name by which Dear ImGui can draw a bitmap in this frame, at its own size or larger. */
    public static int texture(Bitmap bitmap) {
        asked.add(bitmap);
        return textures.computeIfAbsent(bitmap, Pictures::upload);
    }

    /** The same for a square bitmap in a {@link Gallery}. */
    public static int thumbnail(Bitmap bitmap) {
        asked.add(bitmap);
        return textures.computeIfAbsent(bitmap, _ -> upload(shrunk(bitmap, (int) Theme.em(THUMBNAIL_EMS))));
    }

    /** For the window: frees the textures that nobody has asked for since the last call. */
    public static void endFrame() {
        textures.forEach((bitmap, texture) -> {
            if (!asked.contains(bitmap)) {
                glDeleteTextures(texture);
            }
        });
        textures.keySet().retainAll(asked);
        asked.clear();
    }

    /** For the window, before its context goes. */
    public static void clear() {
        asked.clear();
        endFrame();
    }

    /** Mipmaps would do, but a software renderer holds the window while it compiles the code for them. */
    private static Bitmap shrunk(Bitmap bitmap, int side) {
        if (side >= bitmap.width()) {
            return bitmap;
        }
        try (Arena arena = Arena.ofConfined()) {
            MemorySegment from = arena.allocateFrom(JAVA_INT, bitmap.argb());
            MemorySegment to = arena.allocate(JAVA_INT, (long) side * side);
            nstbir_resize_uint8_srgb(
                    from.address(), bitmap.width(), bitmap.height(), 0, to.address(), side, side, 0, STBIR_BGRA);
            return new Bitmap(side, side, to.toArray(JAVA_INT));
        }
    }

    private static int upload(Bitmap bitmap) {
        int texture = glGenTextures();
        glBindTexture(GL_TEXTURE_2D, texture);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
        glTexImage2D(
                GL_TEXTURE_2D,
                0,
                GL_RGBA8,
                bitmap.width(),
                bitmap.height(),
                0,
                GL_BGRA,
                GL_UNSIGNED_INT_8_8_8_8_REV,
                bitmap.argb());
        return texture;
    }
}
