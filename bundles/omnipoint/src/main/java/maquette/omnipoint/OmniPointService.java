package maquette.omnipoint;

import java.util.List;
import maquette.api.deform.Surface;
import maquette.api.omnipoint.Locator;
import maquette.api.omnipoint.OmniPoint;
import maquette.api.omnipoint.OmniPoints;
import maquette.mesh.Figure;
import maquette.mesh.Pose;
import org.osgi.service.component.annotations.Component;

/** Makes locators. It holds nothing. */
@Component
public final class OmniPointService implements OmniPoints {

    @Override
    public Locator atRest(Figure figure) {
        return FigureLocator.atRest(figure);
    }

    @Override
    public Locator posed(Figure figure, Pose pose, Surface surface) {
        return new FigureLocator(Rig.posed(figure.skeleton(), pose), Skin.posed(figure, surface));
    }

    @Override
    public List<OmniPoint> carry(List<? extends OmniPoint> points, Figure from, Figure to) {
        var carrier = new Carrier(from, to);
        return points.stream().map(carrier::carry).toList();
    }
}
