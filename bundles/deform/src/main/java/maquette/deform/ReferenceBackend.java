package maquette.deform;

import maquette.api.deform.Binding;
import maquette.api.deform.DeformBackend;
import maquette.api.deform.Deformation;
import maquette.api.deform.Deformer;
import maquette.api.deform.Skinning;
import maquette.api.deform.Stages;
import org.osgi.service.component.annotations.Component;

/** The back end that is always there: plain Java. */
@Component
public final class ReferenceBackend implements DeformBackend, Stages {

    @Override
    public String name() {
        return Deformation.REFERENCE;
    }

    @Override
    public boolean onDevice() {
        return false;
    }

    @Override
    public boolean isProven() {
        return true;
    }

    @Override
    public Speed speed() {
        return Speed.SCALAR;
    }

    @Override
    public Deformer open(Binding binding) {
        return open(binding, ReferenceDeformer::blendLinearly);
    }

    @Override
    public Deformer open(Binding binding, Skinning skinning) {
        return new ReferenceDeformer(binding, skinning);
    }
}
