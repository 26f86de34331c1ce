package maquette.render;

import static org.lwjgl.opengl.GL43C.*;

import maquette.api.gpu.Handle;

/** The figure's depth as a run of lights sees it, a layer for each. For the GPU thread. */
final class ShadowMaps {
    private final int unit;
    private final int firstLight;
    private final int side;
    private final Handle texture;
    private final Handle framebuffer;
    private final Handle comparing;

    ShadowMaps(Handles handles, int unit, int firstLight, int count, int side) {
        this.unit = unit;
        this.firstLight = firstLight;
        this.side = side;
        texture = handles.create(Handle.Kind.TEXTURE);
        glBindTexture(GL_TEXTURE_2D_ARRAY, texture.name());
        glTexStorage3D(GL_TEXTURE_2D_ARRAY, 1, GL_DEPTH_COMPONENT16, side, side, count);
        glTexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
        glTexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
        comparing = handles.create(Handle.Kind.SAMPLER);
        glSamplerParameteri(comparing.name(), GL_TEXTURE_MIN_FILTER, GL_LINEAR);
        glSamplerParameteri(comparing.name(), GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
        framebuffer = handles.create(Handle.Kind.FRAMEBUFFER);
        glBindFramebuffer(GL_FRAMEBUFFER, framebuffer.name());
        glDrawBuffer(GL_NONE);
    }

    /** Draws the first so many layers. */
    void draw(Model model, int count) {
        glBindFramebuffer(GL_FRAMEBUFFER, framebuffer.name());
        glViewport(0, 0, side, side);
        for (int layer = 0; layer < count; layer++) {
            glFramebufferTextureLayer(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, texture.name(), 0, layer);
            glClear(GL_DEPTH_BUFFER_BIT);
            model.castShadow(firstLight + layer);
        }
    }

    /** For a shader that reads depths. */
    void bindDepths() {
        bind(0);
    }

    /** For a shader that asks whether a place is lit. */
    void bindComparison() {
        bind(comparing.name());
    }

    private void bind(int sampler) {
        glActiveTexture(GL_TEXTURE0 + unit);
        glBindTexture(GL_TEXTURE_2D_ARRAY, texture.name());
        glBindSampler(unit, sampler);
    }
}
