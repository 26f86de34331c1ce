package maquette.api.deform;

import org.jspecify.annotations.Nullable;
import org.osgi.annotation.versioning.ProviderType;

/** A batch that moves between back ends as a {@link Player} does, with all of its members at once. */
@ProviderType
public interface BatchPlayer extends Batch {

    /** See {@link Player#prefer}. */
    void prefer(@Nullable String backend);

    /** See {@link Player#backend}. */
    String backend();
}
