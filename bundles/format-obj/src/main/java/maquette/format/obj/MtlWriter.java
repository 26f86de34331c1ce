package maquette.format.obj;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import maquette.api.files.Target;
import maquette.mesh.Image;
import maquette.mesh.Material;
import maquette.mesh.Texture;
import org.joml.Vector2f;
import org.joml.Vector2fc;
import org.joml.Vector3fc;
import org.joml.Vector4fc;

/** Writes a material library and its images beside an OBJ file. */
final class MtlWriter {
    private final Target target;
    private final ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    private final Lines out = new Lines(bytes);
    private final IdentityHashMap<byte[], String> files = new IdentityHashMap<>();

    private MtlWriter(Target target) {
        this.target = target;
    }

    /** Distinct names, as OBJ knows a material by nothing else. */
    static List<String> names(List<Material> materials) {
        Set<String> taken = new HashSet<>(Set.of(Mtl.NO_MATERIAL));
        List<String> names = new ArrayList<>();
        for (Material material : materials) {
            String name = Lines.name(material.name());
            while (name.isEmpty() || !taken.add(name)) {
                name = (name.isEmpty() ? "material" : name) + "_" + names.size();
            }
            names.add(name);
        }
        return names;
    }

    /** Whether a library can say all that there is to a material's textures. */
    static boolean holds(Material material) {
        return material.textures().entrySet().stream().allMatch(entry -> {
            String slot = entry.getKey();
            boolean known = Set.of(Material.BASE_COLOUR, Material.NORMAL, Material.EMISSIVE)
                            .contains(slot)
                    || Mtl.CARRIED_MAPS.contains(slot);
            return known
                    && entry.getValue().uvSet() == 0
                    && entry.getValue().placement().rotation() == 0;
        });
    }

    /** Returns the library's name. */
    static String write(List<Material> materials, List<String> names, Target target) throws IOException {
        var writer = new MtlWriter(target);
        for (int i = 0; i < materials.size(); i++) {
            writer.write(materials.get(i), names.get(i));
        }
        writer.out.flush();
        return target.companion("mtl", writer.bytes.toByteArray());
    }

    private void write(Material material, String name) throws IOException {
        Vector4fc colour = material.baseColour();
        Vector3fc glow = material.emissive();
        boolean opaque = material.alpha() == Material.Alpha.OPAQUE;
        out.text("newmtl " + name).end();
        out.text("Kd").number(colour.x()).number(colour.y()).number(colour.z()).end();
        out.text("Ke").number(glow.x()).number(glow.y()).number(glow.z()).end();
        out.text("d").number(opaque ? 1 : colour.w()).end();
        out.text("Ns")
                .number(Math.round(1000 * Mtl.shininess(material.roughness())) / 1000f)
                .end();
        out.text("Pr").number(material.roughness()).end();
        out.text("Pm").number(material.metallic()).end();
        for (String keyword : Mtl.CARRIED) {
            String numbers = material.statements().get(keyword);
            if (numbers != null) {
                out.text(keyword + " " + Lines.name(numbers)).end();
            }
        }
        write("map_Kd", material, Material.BASE_COLOUR);
        write("map_Ke", material, Material.EMISSIVE);
        write("map_Bump", material, Material.NORMAL);
        for (String keyword : Mtl.CARRIED_MAPS) {
            write(keyword, material, keyword);
        }
        if (!opaque && material.texture("map_d").isEmpty()) {
            write("map_d", material, Material.BASE_COLOUR);
        }
        out.end();
    }

    private void write(String keyword, Material material, String slot) throws IOException {
        Texture texture = material.textures().get(slot);
        if (texture != null) {
            Vector2fc scale = texture.placement().scale();
            Vector2f offset = Mtl.flipped(texture.placement().offset(), scale);
            out.text(keyword);
            if (!scale.equals(1, 1) || !offset.equals(0, 0)) {
                out.text(" -s").number(scale.x()).number(scale.y()).number(1);
                out.text(" -o").rounded(offset.x).rounded(offset.y).number(0);
            }
            if (texture.strength() != 1) {
                out.text(" -bm").number(texture.strength());
            }
            out.text(texture.sampler().wrapU() == Mtl.CLAMP ? " -clamp on " : " ")
                    .text(file(texture.image()))
                    .end();
        }
    }

    private String file(Image image) throws IOException {
        String name = files.get(image.bytes());
        if (name == null) {
            name = target.asset(image.name(), image.extension(), image.bytes());
            files.put(image.bytes(), name);
        }
        return name;
    }
}
