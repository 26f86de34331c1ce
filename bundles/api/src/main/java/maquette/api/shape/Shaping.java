package maquette.api.shape;

import maquette.mesh.Figure;
import org.osgi.annotation.versioning.ProviderType;

/** Shapes figures. Any thread may call it. */
@ProviderType
public interface Shaping {

    /** A shaper for one base figure. It is the provider's object: drop it when the service goes. */
    Shaper shaper(Figure base);
}
