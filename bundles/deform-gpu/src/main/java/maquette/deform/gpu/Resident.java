package maquette.deform.gpu;

import maquette.api.deform.Binding;
import maquette.api.deform.Layout;
import maquette.api.deform.Mush;
import maquette.api.gpu.Handle;
import maquette.mesh.Rows;

/**
 * A binding on the device: all that its instances share.
 *
 * @param layers the point in each slot, by its distance from a corrected one, so that every stage runs on a prefix
 */
record Resident(
        Rows layers,
        Layout layout,
        Strides strides,
        float[] passes,
        Handle strideBlock,
        Handle shapes,
        Handle influences,
        Handle rings,
        Handle crosses,
        Anchored cloth,
        Anchored pins,
        Handle outlines,
        Buffers buffers) {

    /** Anchors of one kind, as {@code anchor.glsl} reads them. */
    record Anchored(int count, Handle ties) {}

    static Resident of(Binding binding, Buffers buffers) {
        int pointCount = binding.figure().points().count();
        buffers.capacity().requireSlots(Math.max(pointCount, binding.wedges().count()));
        Mush mush = binding.mush();
        Rows layers = binding.layers();
        int[] slots = new int[pointCount];
        for (int slot = 0; slot < pointCount; slot++) {
            slots[layers.item(slot)] = slot;
        }
        Layout layout = Layout.following(binding, slots);
        var tables = new Tables(buffers, layers.items(), layout);
        Strides strides = Strides.of(binding.figure(), binding.wedges().count());
        return new Resident(
                layers,
                layout,
                strides,
                mush.passes(),
                buffers.holding(strides.block(), "strides"),
                tables.shapes(binding.figure().shapes()),
                tables.influences(binding.figure().points().influences()),
                tables.rings(mush, layers.end(mush.passes().length)),
                tables.crosses(mush, layers.size(0)),
                tables.anchored(binding.cloth()),
                tables.anchored(binding.figure().points().anchors().pins()),
                tables.outlines(binding.wedges().outlines()),
                buffers);
    }

    int pointCount() {
        return layout.pointSlots().length;
    }

    int wedgeCount() {
        return layout.wedgeSlots().length;
    }

    int correctedCount() {
        return layers.size(0);
    }

    /** The slots that a pass must smooth: each later pass reads one ring beyond its own, and so do the frames. */
    int smoothedCount(int pass) {
        return layers.end(passes.length - pass);
    }
}
