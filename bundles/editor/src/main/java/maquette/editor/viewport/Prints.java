package maquette.editor.viewport;

import java.util.function.IntSupplier;
import maquette.api.gpu.Gpu;
import maquette.api.gpu.Handle;

/** Brings a viewport's pictures to the window, which shows one while the next is drawn. */
public sealed interface Prints extends AutoCloseable permits SharedPrints, CarriedPrints {
    /** The prints for a window that does or does not share the textures of the GPU service. */
    static Prints of(Gpu gpu, boolean shared) {
        return shared ? new SharedPrints(gpu) : new CarriedPrints(gpu);
    }

    /** A finished copy, bottom row first. During a frame of the window, it gives the name of its texture there. */
    IntSupplier copy(Handle picture);

    @Override
    default void close() {}
}
