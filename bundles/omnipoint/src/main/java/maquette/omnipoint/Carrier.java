package maquette.omnipoint;

import java.util.HashMap;
import java.util.Map;
import maquette.api.omnipoint.OmniPoint;
import maquette.api.omnipoint.OmniPoint.AlongBone;
import maquette.api.omnipoint.OmniPoint.AtJoint;
import maquette.api.omnipoint.OmniPoint.InWorld;
import maquette.api.omnipoint.OmniPoint.Kind;
import maquette.api.omnipoint.OmniPoint.OnSurface;
import maquette.mesh.Figure;
import maquette.mesh.Place;
import org.joml.Matrix4f;
import org.joml.Quaternionf;
import org.joml.Vector3f;

/** Takes points from one figure to another. A point whose joint is gone travels with the surface nearest to it. */
final class Carrier {
    private final Figure from;
    private final Figure to;
    private final FigureLocator source;
    private final FigureLocator target;
    private final Map<Integer, Counterpart> counterparts = new HashMap<>();

    Carrier(Figure from, Figure to) {
        this.from = from;
        this.to = to;
        source = FigureLocator.atRest(from);
        target = FigureLocator.atRest(to);
    }

    OmniPoint carry(OmniPoint point) {
        Rig rig = target.rig();
        return switch (point) {
            case InWorld _ -> point;
            case AtJoint at when rig.has(at.joint()) -> point;
            case AlongBone along when rig.has(along.head()) && rig.has(along.tail()) -> point;
            case AtJoint _, AlongBone _ -> target.convert(carry(source.convert(point, Kind.SURFACE)), point.kind());
            case OnSurface on -> overSurface(on);
        };
    }

    private OmniPoint overSurface(OnSurface point) {
        int mesh = source.skin().meshOf(point);
        if (Counterpart.isKept(from, mesh, to)) {
            return point;
        }
        Counterpart counterpart = counterparts.computeIfAbsent(
                mesh,
                _ -> new Counterpart(
                        from, source.skin().faces(), mesh, to, target.skin().faces()));
        var place = new Place(source.skin().faces().start(mesh) + point.triangle(), point.u(), point.v());
        OnSurface anchor = target.skin().at(counterpart.match(place));

        // The triangles' edges have nothing to do with each other, so the offset turns only as the normal does.
        Matrix4f before = source.frame(point);
        Matrix4f after = target.frame(anchor);
        var turn =
                new Quaternionf().rotationTo(before.getColumn(2, new Vector3f()), after.getColumn(2, new Vector3f()));
        Vector3f offset = before.transformDirection(point.offset().vector()).rotate(turn);
        return target.reaching(anchor, offset.add(after.getTranslation(new Vector3f())));
    }
}
