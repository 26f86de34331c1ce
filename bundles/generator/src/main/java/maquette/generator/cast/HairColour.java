package maquette.generator.cast;

/** The colours of hair and brows. */
enum HairColour {
    BLACK(0x2a2429),
    ESPRESSO(0x452c22),
    CHESTNUT(0x74452a),
    AUBURN(0x963f24),
    GINGER(0xd2702f),
    HONEY(0xc8964c),
    BLOND(0xebcb82),
    CREAM(0xf3e3c3),
    SLATE(0x4d5361),
    GREY(0xa5a5ab),
    WHITE(0xeeeae4),
    ROSE(0xe7839b),
    TEAL(0x2c8c8f),
    PLUM(0x6d3c78);

    final int srgb;

    HairColour(int srgb) {
        this.srgb = srgb;
    }
}
