package maquette.render;

import maquette.mesh.Material;

/** The textures that the studio draws. */
enum MapSlot {
    BASE_COLOUR(0, Material.BASE_COLOUR),
    METALLIC_ROUGHNESS(1, Material.METALLIC_ROUGHNESS),
    NORMAL(2, Material.NORMAL),
    OCCLUSION(3, Material.OCCLUSION),
    EMISSIVE(4, Material.EMISSIVE);

    static final int COUNT = values().length;

    /** The texture unit, and the place in each of the shaders' arrays by map. */
    final int index;

    final String key;

    MapSlot(int index, String key) {
        this.index = index;
        this.key = key;
    }

    boolean holdsColour() {
        return this == BASE_COLOUR || this == EMISSIVE;
    }

    String macro() {
        return name() + "_MAP " + index;
    }
}
