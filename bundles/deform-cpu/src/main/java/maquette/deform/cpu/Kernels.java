package maquette.deform.cpu;

import java.util.List;
import maquette.api.deform.Binding;
import maquette.api.deform.Layout;
import maquette.mesh.Figure;

/** A binding laid out for this back end. It is read-only, so all instances of a figure share one. */
record Kernels(
        Order order,
        float[] passes,
        Sight sight,
        List<MorphKernel> shapes,
        SkinKernel skin,
        SmoothKernel smooth,
        DetailKernel detail,
        ClothKernel cloth,
        PinKernel pins,
        NormalKernel normals) {

    static Kernels of(Binding binding) {
        Figure figure = binding.figure();
        Order order = Order.of(binding);
        return new Kernels(
                order,
                binding.mush().passes(),
                Sight.of(binding, order),
                figure.shapes().stream()
                        .map(shape -> new MorphKernel(shape.offsets(), order))
                        .toList(),
                new SkinKernel(figure.points().influences(), figure.skeleton().size(), order),
                new SmoothKernel(binding.mush(), order),
                new DetailKernel(binding.mush(), order),
                new ClothKernel(binding.cloth(), order),
                new PinKernel(figure.points().anchors().pins(), order),
                new NormalKernel(binding, order));
    }

    Layout layout() {
        return new Layout(order.slots(), normals.slots());
    }
}
