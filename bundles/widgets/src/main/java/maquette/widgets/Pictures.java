package maquette.widgets;

import static org.lwjgl.opengl.GL41C.GL_BGRA;
import static org.lwjgl.opengl.GL41C.GL_CLAMP_TO_EDGE;
import static org.lwjgl.opengl.GL41C.GL_LINEAR;
import static org.lwjgl.opengl.GL41C.GL_LINEAR_MIPMAP_LINEAR;
import static org.lwjgl.opengl.GL41C.GL_RGBA8;
import static org.lwjgl.opengl.GL41C.GL_TEXTURE_2D;
import static org.lwjgl.opengl.GL41C.GL_TEXTURE_LOD_BIAS;
import static org.lwjgl.opengl.GL41C.GL_TEXTURE_MIN_FILTER;
import static org.lwjgl.opengl.GL41C.GL_TEXTURE_WRAP_S;
import static org.lwjgl.opengl.GL41C.GL_TEXTURE_WRAP_T;
import static org.lwjgl.opengl.GL41C.GL_UNSIGNED_INT_8_8_8_8_REV;
import static org.lwjgl.opengl.GL41C.glBindTexture;
import static org.lwjgl.opengl.GL41C.glDeleteTextures;
import static org.lwjgl.opengl.GL41C.glGenTextures;
import static org.lwjgl.opengl.GL41C.glGenerateMipmap;
import static org.lwjgl.opengl.GL41C.glTexImage2D;
import static org.lwjgl.opengl.GL41C.glTexParameterf;
import static org.lwjgl.opengl.GL41C.glTexParameteri;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import maquette.mesh.Bitmap;

/** Bitmaps as textures of the window. Each lives for as long as every frame asks for it. */
public final class Pictures {
    /** In mipmap levels. With none, a thumbnail would be blended from a level that has fewer pixels than its tile. */
    private static final float SHARPENING = -0.5f;

    private static final Map<Bitmap, Integer> textures = new HashMap<>();
    private static final Set<Bitmap> asked = new HashSet<>();

    private Pictures() {}

    /** The OpenGL name by which Dear ImGui can draw a bitmap in this frame, at its own size or larger. */
    public static int texture(Bitmap bitmap) {
        asked.add(bitmap);
        return textures.computeIfAbsent(bitmap, Pictures::upload);
    }

    /** The same for a bitmap that is drawn smaller than it is. */
    public static int thumbnail(Bitmap bitmap) {
        asked.add(bitmap);
        return textures.computeIfAbsent(bitmap, Pictures::uploadWithMipmaps);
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

    private static int uploadWithMipmaps(Bitmap bitmap) {
        int texture = upload(bitmap);
        glGenerateMipmap(GL_TEXTURE_2D);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_LINEAR);
        glTexParameterf(GL_TEXTURE_2D, GL_TEXTURE_LOD_BIAS, SHARPENING);
        return texture;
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
