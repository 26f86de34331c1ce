package maquette.api.shape;

import java.util.List;
import org.osgi.annotation.versioning.ProviderType;

/** Applies stacks of layers to one base figure. One thread uses it at a time. */
@ProviderType
public interface Shaper {

    /**
     * The base under these layers, lowest first. The result depends on nothing else, but comes sooner the less they
     * differ from the last call's: with the same arrays and a new strength, only that layer's points are worked out.
     */
    Shaped shape(List<Layer> layers);
}
