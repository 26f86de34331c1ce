package maquette.omnipoint;

import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import maquette.api.omnipoint.Locator;
import maquette.api.omnipoint.OmniPoint;
import maquette.api.omnipoint.OmniPoint.AlongBone;
import maquette.api.omnipoint.OmniPoint.AtJoint;
import maquette.api.omnipoint.OmniPoint.InWorld;
import maquette.api.omnipoint.OmniPoint.Kind;
import maquette.api.omnipoint.OmniPoint.OnSurface;
import maquette.api.omnipoint.Triple;
import maquette.mesh.Figure;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Every kind of point is an offset in the frame of an anchor. Snapping finds an anchor; converting adds the offset. */
record FigureLocator(Rig rig, Skin skin) implements Locator {

    static FigureLocator atRest(Figure figure) {
        return new FigureLocator(Rig.atRest(figure.skeleton()), Skin.atRest(figure));
    }

    @Override
    public Vector3f position(OmniPoint point) {
        return frame(point).getTranslation(new Vector3f());
    }

    @Override
    public List<Matrix4f> frames(List<? extends OmniPoint> points) {
        Iterator<Matrix4f> onSurface = skin.frames(points.stream()
                        .filter(OnSurface.class::isInstance)
                        .map(OnSurface.class::cast)
                        .toList())
                .iterator();
        return points.stream()
                .map(point -> switch (point) {
                    case InWorld(Triple position) -> new Matrix4f().translation(position.vector());
                    case AtJoint at ->
                        rig.frame(at.joint()).translate(at.offset().vector());
                    case AlongBone along ->
                        rig.frame(along).translate(along.offset().vector());
                    case OnSurface on -> onSurface.next().translate(on.offset().vector());
                })
                .toList();
    }

    @Override
    public OmniPoint convert(OmniPoint point, Kind kind) {
        Vector3f position = position(point);
        return point.kind() == kind ? point : reaching(snap(position, kind), position);
    }

    @Override
    public OmniPoint snap(Vector3fc position, Kind kind) {
        return switch (kind) {
            case WORLD -> new InWorld(Triple.of(position));
            case JOINT -> rig.nearestJoint(position);
            case BONE -> rig.nearestBone(position);
            case SURFACE -> skin.nearest(position);
        };
    }

    @Override
    public Optional<OnSurface> pick(Vector3fc origin, Vector3fc direction) {
        return skin.pick(origin, direction);
    }

    Matrix4f frame(OmniPoint point) {
        return frames(List.of(point)).getFirst();
    }

    /** An anchor, given the offset that takes it to a position. */
    OmniPoint reaching(OmniPoint anchor, Vector3fc position) {
        Matrix4f frame = frame(anchor);
        Vector3f away = position.sub(frame.getTranslation(new Vector3f()), new Vector3f());
        Triple offset = Triple.of(frame.invertAffine().transformDirection(away));
        return switch (anchor) {
            case InWorld _ -> new InWorld(Triple.of(position));
            case AtJoint at -> new AtJoint(at.joint(), offset);
            case AlongBone along -> new AlongBone(along.head(), along.tail(), along.fraction(), offset);
            case OnSurface on -> new OnSurface(on.mesh(), on.triangle(), on.u(), on.v(), offset);
        };
    }
}
