package maquette.generator.cast;

/** The colours of irises. */
enum EyeColour {
    BROWN(0x8a5028),
    HAZEL(0xa38440),
    AMBER(0xe69a28),
    GOLD(0xf2cf45),
    GREEN(0x5fae58),
    BLUE(0x4a92d6),
    ICE(0x9fd4ee),
    STEEL(0x8a9caa),
    VIOLET(0x9a70d0);

    final int srgb;

    EyeColour(int srgb) {
        this.srgb = srgb;
    }
}
