package maquette.deform.gpu;

import static org.lwjgl.opengl.GL43C.*;

import java.util.ArrayList;
import java.util.List;
import maquette.api.deform.Mush;
import maquette.api.gpu.Gpu;
import maquette.api.gpu.Handle;
import maquette.api.gpu.Shader;
import maquette.mesh.Normals;

/** The compute programs, and how each is called. For the GPU thread only. Each stage sees what the last one wrote. */
final class Kernels {
    /** The 65,535 groups that every device offers then cover the largest figure that Maquette reads. */
    static final int GROUP_SIZE = 256;

    // The locations of the uniforms.
    private static final int SLOT_COUNT = 0;
    private static final int STRENGTH = 1;
    private static final int SIGN = 1;

    private final Handle morph;
    private final Handle skin;
    private final Handle smooth;
    private final Handle detail;
    private final Handle cloth;
    private final Handle pins;
    private final Handle normals;

    Kernels(Gpu gpu) {
        List<Handle> compiled = new ArrayList<>();
        try {
            morph = compile(gpu, "morph", compiled);
            skin = compile(gpu, "skin", compiled);
            smooth = compile(gpu, "smooth", compiled);
            detail = compile(gpu, "detail", compiled);
            cloth = compile(gpu, "cloth", compiled);
            pins = compile(gpu, "pins", compiled);
            normals = compile(gpu, "normals", compiled);
        } catch (RuntimeException e) {
            compiled.forEach(Handle::close);
            throw e;
        }
    }

    void morph(Slab slab) {
        Resident resident = slab.resident();
        glUseProgram(morph.name());
        dispatch(slab, resident.pointCount(), 1, resident.shapes(), slab.poses(), slab.rests(), slab.surfaces());
    }

    void skin(Slab slab) {
        Resident resident = slab.resident();
        glUseProgram(skin.name());
        dispatch(slab, resident.pointCount(), 1, resident.influences(), slab.poses(), slab.surfaces());
    }

    /** Returns the buffer that holds the smoothed posed fields, and the smoothed shaped ones of members that rebind. */
    Handle smooth(Slab slab, boolean anyRebinds) {
        Resident resident = slab.resident();
        int fields = anyRebinds ? Strides.FIELDS : 1;
        glUseProgram(smooth.name());
        Handle before = slab.surfaces();
        for (int pass = 0; pass < resident.passes().length; pass++) {
            Handle after = slab.scratch().get(pass % 2);
            glUniform1f(STRENGTH, resident.passes()[pass]);
            dispatch(slab, resident.smoothedCount(pass), fields, resident.rings(), slab.poses(), before, after);
            before = after;
        }
        return before;
    }

    void restoreDetail(Slab slab, Handle smoothed) {
        Resident resident = slab.resident();
        glUseProgram(detail.name());
        dispatch(
                slab,
                resident.correctedCount(),
                1,
                resident.crosses(),
                slab.poses(),
                smoothed,
                slab.details(),
                slab.surfaces());
    }

    /** Adds to cloth the places of its anchors, times a sign. */
    void moveCloth(Slab slab, float sign) {
        Resident.Anchored anchored = slab.resident().cloth();
        if (anchored.count() > 0) {
            glUseProgram(cloth.name());
            glUniform1f(SIGN, sign);
            dispatch(slab, anchored.count(), 1, anchored.ties(), slab.surfaces());
        }
    }

    void carryPins(Slab slab) {
        Resident.Anchored anchored = slab.resident().pins();
        if (anchored.count() > 0) {
            glUseProgram(pins.name());
            dispatch(slab, anchored.count(), 1, anchored.ties(), slab.surfaces(), slab.rests());
        }
    }

    void findNormals(Slab slab) {
        Resident resident = slab.resident();
        glUseProgram(normals.name());
        dispatch(slab, resident.wedgeCount(), 1, resident.outlines(), slab.surfaces(), slab.normals());
    }

    /** @param buffers in the order of the kernel's binding points */
    private static void dispatch(Slab slab, int slots, int fields, Handle... buffers) {
        for (int binding = 0; binding < buffers.length; binding++) {
            glBindBufferBase(GL_SHADER_STORAGE_BUFFER, binding, buffers[binding].name());
        }
        glUniform1ui(SLOT_COUNT, slots);
        // The stage before must have written, and the draw calls of the last frame must have read.
        glMemoryBarrier(GL_SHADER_STORAGE_BARRIER_BIT);
        glDispatchCompute(Math.ceilDiv(slots, GROUP_SIZE), slab.members(), fields);
    }

    private static Handle compile(Gpu gpu, String name, List<Handle> compiled) {
        compiled.add(gpu.program(Shader.of(Kernels.class, "deform/" + name + ".comp")
                .define(
                        "GROUP_SIZE " + GROUP_SIZE,
                        "LANES " + Table.LANES + "u",
                        "FIELDS " + Strides.FIELDS + "u",
                        "LEAST_SQUARE " + Mush.LEAST_SQUARE,
                        "AREA_BIAS " + Normals.AREA_BIAS)));
        return compiled.getLast();
    }
}
