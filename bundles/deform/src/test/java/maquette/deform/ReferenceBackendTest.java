package maquette.deform;

import maquette.api.deform.DeformBackend;

class ReferenceBackendTest extends BackendContract {
    @Override
    protected DeformBackend backend() {
        return new ReferenceBackend();
    }
}
