package maquette.gpu;

import static org.lwjgl.opengl.GL43C.*;

import maquette.api.gpu.GpuException;
import maquette.api.gpu.Shader;

/** Turns GLSL into a program. */
final class Linker {
    private Linker() {}

    static void link(Shader shader, int program) {
        for (String stage : shader.stages()) {
            attach(new GlslSource(shader, stage), type(stage), program);
        }
        glLinkProgram(program);
        if (glGetProgrami(program, GL_LINK_STATUS) == GL_FALSE) {
            throw new GpuException("The graphics driver cannot link " + shader.stages() + ": "
                    + glGetProgramInfoLog(program).strip());
        }
    }

    private static void attach(GlslSource source, int type, int program) {
        int stage = glCreateShader(type);
        glAttachShader(program, stage);
        glShaderSource(stage, source.text());
        glCompileShader(stage);
        // An attached shader lives as long as its program.
        glDeleteShader(stage);
        if (glGetShaderi(stage, GL_COMPILE_STATUS) == GL_FALSE) {
            throw new GpuException("The graphics driver cannot compile " + source.files() + " (files count from 0): "
                    + glGetShaderInfoLog(stage).strip());
        }
    }

    private static int type(String file) {
        return switch (file.substring(file.lastIndexOf('.') + 1)) {
            case "comp" -> GL_COMPUTE_SHADER;
            case "vert" -> GL_VERTEX_SHADER;
            case "frag" -> GL_FRAGMENT_SHADER;
            default -> throw new IllegalArgumentException(file + " is not a shader stage");
        };
    }
}
