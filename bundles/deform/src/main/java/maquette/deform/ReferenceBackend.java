package maquette.deform;

import maquette.api.deform.Binding;
import maquette.api.deform.DeformBackend;
import maquette.api.deform.Deformer;
import org.osgi.service.component.annotations.Component;

/** The back end that is always there: plain Java on one thread. */
@Component
public final class ReferenceBackend implements DeformBackend {

    @Override
    public String name() {
        return "reference";
    }

    @Override
    public boolean onDevice() {
        return false;
    }

    @Override
    public Speed speed() {
        return Speed.SCALAR;
    }

    @Override
    public Deformer open(Binding binding) {
        return new ReferenceDeformer(binding);
    }
}
