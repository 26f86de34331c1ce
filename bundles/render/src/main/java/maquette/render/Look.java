package maquette.render;

import static org.lwjgl.opengl.GL43C.*;

import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.List;
import maquette.api.gpu.Handle;
import maquette.api.gpu.Shader;
import maquette.mesh.Material;
import maquette.mesh.Texture;
import maquette.mesh.Vertices;
import org.joml.Matrix3x2f;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.joml.Vector4fc;

/** A material as one mesh can wear it: with the maps that decoded, and that the mesh has UVs and tangents for. */
final class Look {
    /** For a mesh with no material. glTF's own default, a rough white metal, hides form. */
    static final Material CLAY = Material.plain("clay", new Vector3f(0.50f, 0.42f, 0.35f), 0.55f);

    private static final int BLOCK = 2;
    private static final int HEADER_FLOATS = 12;
    private static final int MAP_FLOATS = 16;

    /** Many files blend a material that is solid nearly everywhere. Those parts must hide what is behind them. */
    private static final float SOLID = 0.98f;

    private static final float CASTS_SHADOW = 0.5f;

    /** The passes that draw a mesh. */
    enum Pass {
        SHADOW,
        SOLID,
        TRANSLUCENT
    }

    record Map(MapSlot slot, Texture texture, Handle image, Handle sampler) {}

    private final Material material;
    private final List<Map> maps = new ArrayList<>();
    private final Shader lit;
    private final Shader caster;
    private final Handle block;

    Look(Material material, Vertices vertices, Images images, Handles handles) {
        this.material = material;
        for (MapSlot slot : MapSlot.values()) {
            material.texture(slot.key)
                    .filter(texture -> texture.uvSet() < vertices.uvs().size())
                    .filter(_ -> slot != MapSlot.NORMAL || vertices.tangents() != null)
                    .ifPresent(texture -> images.texture(texture.image(), slot.holdsColour())
                            .ifPresent(image ->
                                    maps.add(new Map(slot, texture, image, images.sampler(texture.sampler())))));
        }
        boolean coloured = !vertices.colours().isEmpty();
        Shader figure = withFeatures(Programs.FIGURE, coloured, maps);
        lit = material.unlit() ? figure.define("UNLIT") : figure;
        caster = isOpaque() ? Programs.CASTER : withFeatures(Programs.CASTER, coloured, alphaMaps());
        block = handles.buffer(numbers());
    }

    List<Map> maps() {
        return maps;
    }

    boolean isTranslucent() {
        return material.alpha() == Material.Alpha.BLEND;
    }

    boolean isDoubleSided() {
        return material.doubleSided();
    }

    Shader shader(Pass pass) {
        return switch (pass) {
            case SHADOW -> caster;
            case SOLID -> lit;
            case TRANSLUCENT -> lit.define("TRANSLUCENT");
        };
    }

    void bind() {
        glBindBufferBase(GL_UNIFORM_BUFFER, BLOCK, block.name());
        for (Map map : maps) {
            glActiveTexture(GL_TEXTURE0 + map.slot().index);
            glBindTexture(GL_TEXTURE_2D, map.image().name());
            glBindSampler(map.slot().index, map.sampler().name());
        }
    }

    private boolean isOpaque() {
        return material.alpha() == Material.Alpha.OPAQUE;
    }

    private float cutoff(float whenBlended) {
        return isTranslucent() ? whenBlended : material.alphaCutoff();
    }

    private List<Map> alphaMaps() {
        return maps.stream().filter(map -> map.slot() == MapSlot.BASE_COLOUR).toList();
    }

    private Shader withFeatures(Shader shader, boolean coloured, List<Map> used) {
        Shader mapped =
                shader.define(used.stream().map(map -> map.slot().macro()).toArray(String[]::new));
        Shader tinted = coloured ? mapped.define("VERTEX_COLOUR") : mapped;
        return isOpaque() ? tinted : tinted.define("CUT_OUT");
    }

    /** The block of look.glsl, in which every column of a matrix takes four floats. */
    private float[] numbers() {
        FloatBuffer numbers = FloatBuffer.allocate(HEADER_FLOATS + MAP_FLOATS * MapSlot.COUNT);
        Vector4fc colour = material.baseColour();
        Vector3fc emissive = material.emissive();
        numbers.put(new float[] {colour.x(), colour.y(), colour.z(), colour.w()})
                .put(new float[] {emissive.x(), emissive.y(), emissive.z(), 0})
                .put(new float[] {material.metallic(), material.roughness(), cutoff(SOLID), cutoff(CASTS_SHADOW)});
        for (Map map : maps) {
            Texture.Placement placement = map.texture().placement();
            // V points down the image, so an anticlockwise turn is a negative one.
            Matrix3x2f uv = new Matrix3x2f()
                    .translate(placement.offset())
                    .rotate(-placement.rotation())
                    .scale(placement.scale());
            numbers.position(HEADER_FLOATS + MAP_FLOATS * map.slot().index)
                    .put(new float[] {uv.m00, uv.m01, 0, 0, uv.m10, uv.m11, 0, 0, uv.m20, uv.m21, 0, 0})
                    .put(map.texture().strength());
        }
        return numbers.array();
    }
}
