package maquette.morphmap;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.lwjgl.opengl.GL43C.*;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import maquette.api.gpu.Handle;
import maquette.api.gpu.Shader;
import maquette.api.morphmap.MappedShapes;
import maquette.api.morphmap.MorphMaps;
import maquette.deform.Rigs;
import maquette.gpu.BundleGpu;
import maquette.gpu.GpuThread;
import maquette.mesh.Figure;
import maquette.mesh.FloatList;
import maquette.mesh.IntList;
import maquette.mesh.Vectors;
import org.joml.Vector2ic;
import org.joml.Vector3f;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Drives the shader as a game would, with a PNG decoder of its own, and compares it with the sampler. */
@Tag("gpu")
class ShaderTest {
    private static final float[] WEIGHTS = {0.7f, -1.3f};

    @AutoClose
    private final GpuThread thread = new GpuThread();

    private final BundleGpu gpu = new BundleGpu(thread);
    private final Bench bench = new Bench();

    @Test
    void agreesOnOtherVerticesThanWereBaked() throws IOException {
        compare(bench.bake(Bench.sheet(61), 256, true), Bench.sheet(47));
    }

    @Test
    void agreesOnALayoutOfManyCharts() throws IOException {
        compare(bench.bake(Rigs.limb(5), 256, true), Rigs.limb(5));
    }

    @Test
    void agreesInInsets() throws IOException {
        MorphMaps.Embedded maps = bench.bake(Bench.crowded(), 128, true);
        assertThat(OpenSet.of(maps).index().insets()).isNotEmpty();
        compare(maps, Bench.crowded());
    }

    private void compare(MorphMaps.Embedded maps, Figure figure) throws IOException {
        MappedShapes mapped = bench.on(maps, figure);
        int count = figure.points().count();
        float[] looseness = new float[count];
        var random = new Random(1);
        for (int point = 0; point < count; point++) {
            looseness[point] = Math.clamp(random.nextFloat(-1, 2), 0, 1);
        }
        float[] positions = figure.points().positions().clone();
        float[] normals = figure.meshes().getFirst().vertices().normals().clone();
        float[] shaped = run(OpenSet.of(maps), rest(positions, normals, mapped.uvs()), looseness);
        for (int map = 0; map < WEIGHTS.length; map++) {
            mapped.shape(mapped.names().get(map), looseness).addTo(positions, WEIGHTS[map]);
            mapped.normals(mapped.names().get(map), looseness).addTo(normals, WEIGHTS[map]);
        }
        for (int point = 0; point < count; point++) {
            Vector3f normal = Vectors.get(normals, point, new Vector3f()).normalize();
            for (int axis = 0; axis < 3; axis++) {
                assertThat(shaped[8 * point + axis]).isCloseTo(positions[3 * point + axis], within(1e-5f));
                assertThat(shaped[8 * point + 4 + axis]).isCloseTo(normal.get(axis), within(2e-4f));
            }
        }
    }

    private static float[] rest(float[] positions, float[] normals, float[] uvs) {
        var rest = new FloatList();
        for (int point = 0; point < uvs.length / 2; point++) {
            rest.add(Vectors.get(positions, point, new Vector3f()));
            rest.add(uvs[2 * point]);
            rest.add(Vectors.get(normals, point, new Vector3f()));
            rest.add(uvs[2 * point + 1]);
        }
        return rest.toArray();
    }

    private float[] run(OpenSet set, float[] rest, float[] looseness) throws IOException {
        Handle program = gpu.program(Shader.of(ShaderTest.class, "morphmap/apply.comp"));
        Handle atlas = atlas(set);
        float[] shaped = new float[rest.length];
        List<Handle> buffers = List.of(
                gpu.buffer(table(set.index())),
                gpu.buffer(WEIGHTS),
                gpu.buffer(rest),
                gpu.buffer(looseness),
                gpu.buffer(shaped),
                gpu.buffer(insets(set.index())));
        gpu.run(() -> {
            glUseProgram(program.name());
            glUniform1i(0, set.index().size());
            glUniform1i(1, set.index().insets().size());
            glBindTexture(GL_TEXTURE_2D, atlas.name());
            for (int binding = 0; binding < buffers.size(); binding++) {
                glBindBufferBase(
                        GL_SHADER_STORAGE_BUFFER, binding, buffers.get(binding).name());
            }
            glDispatchCompute(Math.ceilDiv(looseness.length, 64), 1, 1);
            glMemoryBarrier(GL_BUFFER_UPDATE_BARRIER_BIT);
            glBindBuffer(GL_SHADER_STORAGE_BUFFER, buffers.get(4).name());
            glGetBufferSubData(GL_SHADER_STORAGE_BUFFER, 0, shaped);
        });
        return shaped;
    }

    private static int[] table(Index index) {
        var table = new IntList();
        for (Index.Entry map : index.maps()) {
            for (Index.Kind kind : Index.Kind.values()) {
                IntStream.of(
                                map.pictures().containsKey(kind)
                                        ? row(map.pictures().get(kind))
                                        : new int[8])
                        .forEach(table::add);
            }
        }
        return table.toArray();
    }

    private static int[] row(Index.Picture picture) {
        Crop crop = picture.crop();
        Vector2ic slot = picture.slot();
        int range = Float.floatToIntBits(picture.range());
        return new int[] {crop.x(), crop.y(), crop.width(), crop.height(), slot.x(), slot.y(), range, 0};
    }

    private static int[] insets(Index index) {
        int[] cells = index.insets().stream()
                .flatMapToInt(cell -> IntStream.of(cell.x(), cell.y()))
                .toArray();
        return Arrays.copyOf(cells, 2 * Insets.MOST);
    }

    private Handle atlas(OpenSet set) throws IOException {
        Handle atlas = gpu.create(Handle.Kind.TEXTURE);
        gpu.run(() -> {
            glBindTexture(GL_TEXTURE_2D, atlas.name());
            glTexStorage2D(
                    GL_TEXTURE_2D,
                    1,
                    GL_RGBA16,
                    set.index().atlas().x(),
                    set.index().atlas().y());
            glPixelStorei(GL_UNPACK_ALIGNMENT, 2);
        });
        for (Index.Picture picture : set.index().pictures().toList()) {
            var image = ImageIO.read(new ByteArrayInputStream(set.files().apply(picture.file())));
            short[] texels =
                    (short[]) image.getRaster().getDataElements(0, 0, image.getWidth(), image.getHeight(), null);
            gpu.run(() -> glTexSubImage2D(
                    GL_TEXTURE_2D,
                    0,
                    picture.slot().x(),
                    picture.slot().y(),
                    image.getWidth(),
                    image.getHeight(),
                    GL_RGB,
                    GL_UNSIGNED_SHORT,
                    texels));
        }
        return atlas;
    }
}
