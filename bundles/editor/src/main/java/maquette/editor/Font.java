package maquette.editor;

import imgui.ImFont;
import imgui.ImFontAtlas;
import imgui.ImFontConfig;
import imgui.ImGui;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ShortBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.Map;
import java.util.Objects;
import org.lwjgl.system.MemoryUtil;

/**
 * The editor's faces of Inter. The binding gives Dear ImGui pointers into Java arrays, which the collector may move,
 * so font data goes through a file and glyph ranges through native memory.
 */
enum Font {
    BODY("Regular", 17),
    HEADING("SemiBold", 17),
    TITLE("SemiBold", 30);

    /** Pairs of first and last: Latin, Greek and Cyrillic, then punctuation. */
    private static final short[] GLYPHS = {0x20, 0x52F, 0x1E00, 0x1EFF, 0x2010, 0x203A, 0};

    /** Where ImFontConfig of Dear ImGui 1.86 keeps its GlyphRanges pointer. */
    private static final int GLYPH_RANGES_OFFSET = 56;

    private static final Map<Font, ImFont> LOADED = new EnumMap<>(Font.class);

    private final String weight;
    private final float pixels;

    Font(String weight, float pixels) {
        this.weight = weight;
        this.pixels = pixels;
    }

    static void load(float scale) throws IOException {
        ImFontAtlas atlas = ImGui.getIO().getFonts();
        ShortBuffer glyphs = MemoryUtil.memAllocShort(GLYPHS.length).put(0, GLYPHS);
        var config = new ImFontConfig();
        Path file = Files.createTempFile("maquette", ".otf");
        try {
            config.setOversampleH(2);
            MemoryUtil.memPutAddress(config.ptr + GLYPH_RANGES_OFFSET, MemoryUtil.memAddress(glyphs));
            for (Font font : values()) {
                font.copyTo(file);
                LOADED.put(font, atlas.addFontFromFileTTF(file.toString(), Math.round(scale * font.pixels), config));
            }
            atlas.build();
        } finally {
            Files.deleteIfExists(file);
            config.destroy();
            MemoryUtil.memFree(glyphs);
        }
    }

    /** Lays out widgets in this font. */
    void use(Runnable widgets) {
        ImGui.pushFont(LOADED.get(this));
        widgets.run();
        ImGui.popFont();
    }

    private void copyTo(Path file) throws IOException {
        try (InputStream in =
                Font.class.getResourceAsStream("/com/formdev/flatlaf/fonts/inter/Inter-" + weight + ".otf")) {
            Files.write(file, Objects.requireNonNull(in).readAllBytes());
        }
    }
}
