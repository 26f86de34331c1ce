package maquette.render;

import static org.lwjgl.opengl.GL43C.*;

import java.util.HashMap;
import java.util.Map;
import maquette.api.gpu.Gpu;
import maquette.api.gpu.Handle;
import maquette.api.gpu.Shader;
import maquette.api.render.Viewport.Quality;
import org.jspecify.annotations.Nullable;

/** The studio's programs, each compiled when it is first used. For the GPU thread. */
final class Programs {
    static final Shader MEASURE = shader("render/measure.comp");
    static final Shader CASTER =
            shader("render/figure.vert", "render/caster.frag").define("CASTER");
    static final Shader FIGURE = shader("render/figure.vert", "render/figure.frag");
    static final Shader FLOOR = shader("render/screen.vert", "render/floor.frag");
    static final Shader BLUR = shader("render/screen.vert", "render/blur.frag");
    static final Shader SOFTEN = shader("render/screen.vert", "render/soften.frag");
    static final Shader BACKDROP = shader("render/screen.vert", "render/backdrop.frag");

    private final Gpu gpu;
    private final Map<Shader, Handle> compiled = new HashMap<>();
    private @Nullable Handle noVertices;

    Programs(Gpu gpu) {
        this.gpu = gpu;
    }

    void use(Shader shader) {
        glUseProgram(compiled.computeIfAbsent(shader, gpu::program).name());
    }

    void use(Shader shader, Quality quality) {
        use(shader.define(quality.name()));
    }

    /** Runs the program in use, which has screen.vert, on every pixel of the target. */
    void coverTarget() {
        if (noVertices == null) {
            noVertices = gpu.create(Handle.Kind.VERTEX_ARRAY);
        }
        glBindVertexArray(noVertices.name());
        glDrawArrays(GL_TRIANGLES, 0, 3);
    }

    private static Shader shader(String... stages) {
        return Shader.of(Programs.class, stages)
                .define(
                        "MAPS " + MapSlot.COUNT,
                        "SKY_LIGHTS " + Lights.SKY_COUNT,
                        "LAMP_SHADOW_UNIT " + Studio.LAMP_SHADOW_UNIT,
                        "SKY_SHADOW_UNIT " + Studio.SKY_SHADOW_UNIT);
    }
}
