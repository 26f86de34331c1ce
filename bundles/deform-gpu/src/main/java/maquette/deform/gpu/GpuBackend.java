package maquette.deform.gpu;

import maquette.api.deform.Batch;
import maquette.api.deform.Binding;
import maquette.api.deform.DeformBackend;
import maquette.api.deform.Deformer;
import maquette.api.gpu.Gpu;
import maquette.api.gpu.GpuException;
import org.jspecify.annotations.Nullable;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;

/** Compute shaders for the whole frame. Nothing of OpenGL loads until it is asked for its speed or for an instance. */
@Component
public final class GpuBackend implements DeformBackend {
    private final Gpu gpu;
    private final Residents residents = new Residents();
    private volatile @Nullable Speed speed;

    /** The GPU thread's alone. The service frees their programs when this component lets it go. */
    private @Nullable Kernels kernels;

    @Activate
    public GpuBackend(@Reference Gpu gpu) {
        this.gpu = gpu;
    }

    @Override
    public String name() {
        return "gpu";
    }

    @Override
    public boolean onDevice() {
        return true;
    }

    @Override
    public boolean isProven() {
        return true;
    }

    @Override
    public Speed speed() {
        // No lock: its holder would wait for the GPU thread, which may be asking too.
        Speed known = speed;
        if (known == null) {
            known = rank();
            speed = known;
        }
        return known;
    }

    @Override
    public Deformer open(Binding binding) {
        return new GpuDeformer(openBatch(binding, 1));
    }

    @Override
    public Batch openBatch(Binding binding, int size) {
        Gpu.Device device = gpu.device();
        if (!device.computes()) {
            throw new GpuException(
                    "The gpu back end needs OpenGL 4.3, which " + device.name() + " lacks. Use the cpu back end.");
        }
        return openBatch(binding, size, Capacity.of(gpu));
    }

    Batch openBatch(Binding binding, int size, Capacity capacity) {
        Kernels compiled = gpu.call(this::kernels);
        Residents.Share share =
                residents.share(binding, () -> Buffers.fill(gpu, capacity, buffers -> Resident.of(binding, buffers)));
        try {
            return Buffers.fill(gpu, capacity, buffers -> new GpuBatch(gpu, compiled, share, buffers, size));
        } catch (RuntimeException | Error e) {
            share.close();
            throw e;
        }
    }

    private Speed rank() {
        try {
            Gpu.Device device = gpu.device();
            if (!device.computes()) {
                return Speed.UNAVAILABLE;
            }
            return device.software() ? Speed.EMULATED : Speed.DEVICE;
        } catch (RuntimeException _) {
            // Whoever asks for this back end by name hears the reason from open.
            return Speed.UNAVAILABLE;
        }
    }

    private Kernels kernels() {
        if (kernels == null) {
            kernels = new Kernels(gpu);
        }
        return kernels;
    }
}
