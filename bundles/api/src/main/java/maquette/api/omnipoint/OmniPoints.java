package maquette.api.omnipoint;

import java.util.List;
import maquette.api.deform.Surface;
import maquette.mesh.Figure;
import maquette.mesh.Pose;
import org.osgi.annotation.versioning.ProviderType;

/** Resolves, converts, snaps and carries OmniPoints. Any thread may call it. */
@ProviderType
public interface OmniPoints {

    /** On a figure in its bind pose. */
    Locator atRest(Figure figure);

    /**
     * On one frame of a deformer, until the pose changes or the next frame runs.
     *
     * @param figure the bound figure; the joints stand where the pose has them, so a shaped pose is followed
     */
    Locator posed(Figure figure, Pose pose, Surface surface);

    /**
     * The matching places on another figure, each of its own kind. What both figures share is kept as it is; the rest
     * matches through the morph UVs where both meshes have them, and otherwise by relative position.
     *
     * @throws maquette.api.Failure if a point is not on {@code from}
     */
    List<OmniPoint> carry(List<? extends OmniPoint> points, Figure from, Figure to);
}
