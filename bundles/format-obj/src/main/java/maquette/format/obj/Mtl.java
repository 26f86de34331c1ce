package maquette.format.obj;

import java.util.List;
import org.joml.Vector2f;
import org.joml.Vector2fc;

/** What reading and writing a material library agree on. Where programs differ, it follows Blender. */
final class Mtl {
    /** What {@code usemtl} says to end the last material. */
    static final String NO_MATERIAL = "(null)";

    /** Numbers that a material carries from one MTL file to the next, and that mean nothing else to it. */
    static final List<String> CARRIED = List.of("Ka", "Ks", "Ni", "Tf", "illum", "Ps", "Pc", "Pcr", "aniso", "anisor");

    /** The same for textures. */
    static final List<String> CARRIED_MAPS = List.of(
            "map_Ka", "map_Ks", "map_Ns", "map_d", "map_Pr", "map_Pm", "map_Ps", "bump", "disp", "decal", "refl");

    static final int CLAMP = 33071;

    private static final float GLOSSIEST = 1000;

    private Mtl() {}

    static float roughness(float shininess) {
        return 1 - (float) Math.sqrt(Math.clamp(shininess / GLOSSIEST, 0, 1));
    }

    static float shininess(float roughness) {
        return GLOSSIEST * (1 - roughness) * (1 - roughness);
    }

    /** A texture's offset with v running the other way, which is its own inverse. */
    static Vector2f flipped(Vector2fc offset, Vector2fc scale) {
        return new Vector2f(offset.x(), 1 - scale.y() - offset.y());
    }
}
