package maquette.api.omnipoint;

import java.util.List;
import java.util.Optional;
import maquette.api.omnipoint.OmniPoint.Kind;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.osgi.annotation.versioning.ProviderType;

/**
 * Finds OmniPoints on a figure as it stands at one moment. Any thread may call it. A point whose joint, mesh or
 * triangle the figure lacks gives a {@link maquette.api.Failure} that names it. Only a search of the surface, to
 * convert, snap or pick, reads all of a device's positions, and then once.
 */
@ProviderType
public interface Locator {

    Vector3f position(OmniPoint point);

    /**
     * For each point, a matrix with the point as its origin and the axes of its joint, bone or triangle. A surface on a
     * device is asked once, for the corners of those triangles alone.
     */
    List<Matrix4f> frames(List<? extends OmniPoint> points);

    /** The same place as another kind of point, held by the nearest joint, bone or triangle. */
    OmniPoint convert(OmniPoint point, Kind kind);

    /** The nearest joint, or the nearest place on a bone or on the surface, with no offset. */
    OmniPoint snap(Vector3fc position, Kind kind);

    /** Where a ray first meets the surface. */
    Optional<OmniPoint.OnSurface> pick(Vector3fc origin, Vector3fc direction);
}
