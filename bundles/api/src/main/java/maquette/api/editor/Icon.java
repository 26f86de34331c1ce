package maquette.api.editor;

/** The editor's icons, by their code points in Material Design Icons 7.4. */
public enum Icon {
    ADD(0xF0415),
    BACKWARD(0xF045F),
    BODY(0xF02E6),
    BONE(0xF00B9),
    BRUSH(0xF00E3),
    CAMERA(0xF0D5D),
    CHECK(0xF012C),
    CHEVRON_DOWN(0xF0140),
    CHEVRON_LEFT(0xF0141),
    CHEVRON_RIGHT(0xF0142),
    CHIP(0xF061A),
    CLOSE(0xF0156),
    CLOTHES(0xF053F),
    COLOUR(0xF0E0C),
    CUBE(0xF01A7),
    DICE(0xF114E),
    DOWN(0xF0045),
    DUPLICATE(0xF018F),
    EDIT(0xF0CB6),
    ERROR(0xF05D6),
    EXPORT(0xF0B93),
    FACE(0xF01F5),
    FEATHER(0xF06D3),
    FILE(0xF0224),
    FOLDER(0xF0256),
    FRAME(0xF18F5),
    GRADIENT(0xF00B8),
    GRID(0xF02C1),
    HIDDEN(0xF06D1),
    HISTORY(0xF02DA),
    IMPORT(0xF0120),
    INFO(0xF02FD),
    LAYERS(0xF09FE),
    LAYOUT(0xF0A1D),
    LIGHT(0xF0336),
    LINK(0xF0339),
    LOCKED(0xF033E),
    LOOP(0xF0456),
    MIRROR(0xF10E7),
    MOVIE(0xF0FCF),
    NEW(0xF0EED),
    OPEN(0xF0DCF),
    PACK(0xF03D7),
    PAUSE(0xF03E4),
    PAW(0xF03E9),
    PICTURE(0xF0976),
    PLAY(0xF040A),
    POSE(0xF070E),
    PUZZLE(0xF0A66),
    QUIT(0xF0206),
    REDO(0xF044E),
    REMOVE(0xF0A7A),
    RESET(0xF099B),
    REWIND(0xF04AE),
    ROTATE(0xF0464),
    RULER(0xF046D),
    SAVE(0xF0818),
    SCHOOL(0xF1180),
    SCULPT(0xF07CB),
    SEARCH(0xF0349),
    SHAPE(0xF0832),
    SHOWN(0xF06D0),
    SPARKLE(0xF1C2B),
    STOP(0xF04DB),
    TEXTURE(0xF0FE6),
    TREE(0xF13D2),
    TUNE(0xF1542),
    UNDO(0xF054C),
    UNLOCKED(0xF0FC7),
    UP(0xF005D),
    WALK(0xF0583),
    WARNING(0xF002A);

    /** Dear ImGui's characters have 16 bits, so the font is moved down by this much, into the private use area. */
    public static final int SHIFT = 0xE2000;

    private final int codePoint;

    Icon(int codePoint) {
        this.codePoint = codePoint;
    }

    /** The icon as text, in any of the editor's fonts. */
    public String glyph() {
        return Character.toString(codePoint - SHIFT);
    }
}
