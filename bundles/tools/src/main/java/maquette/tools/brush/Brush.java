package maquette.tools.brush;

import imgui.ImGui;
import java.util.List;
import maquette.api.editor.Icon;
import maquette.api.editor.Panel;
import maquette.api.editor.Session;
import maquette.api.mask.Stroke;
import maquette.api.omnipoint.OmniPoint;
import maquette.widgets.Quantity;
import maquette.widgets.Slider;
import maquette.widgets.Theme;
import maquette.widgets.Widgets;
import org.osgi.service.component.annotations.Component;

/** The one brush, whose settings last from stroke to stroke and from mask to shape. */
@Component(service = Brush.class)
public final class Brush implements Panel {
    private static final Quantity RADIUS = Quantity.of(
                    "Size", "The radius of the brush.", Quantity.Unit.CENTIMETRES, 0.005f, 0.3f, 0.06f)
            .typed(0.001f, 10);
    private static final Quantity STRENGTH =
            Quantity.of("Strength", "How much one stroke does.", Quantity.Unit.PERCENT, 0, 1, 0.7f);
    private static final Quantity HARDNESS =
            Quantity.of("Hardness", "How much of the radius is at full strength.", Quantity.Unit.PERCENT, 0, 1, 0.2f);
    private static final float SLIDER_EMS = 8.5f;

    /** In a viewport that is narrower than this, the controls take two rows. */
    private static final float ONE_ROW_EMS = 29.5f;

    private float radius = RADIUS.standard();
    private float strength = STRENGTH.standard();
    private float hardness = HARDNESS.standard();
    private boolean mirrored = true;

    @Override
    public String title() {
        return "Brush";
    }

    @Override
    public Panel.Place place() {
        return Panel.Place.TOOLBAR;
    }

    @Override
    public void draw(Session session) {
        float width = Theme.em(SLIDER_EMS);
        Slider.draw(RADIUS, radius, width, value -> radius = value);
        ImGui.sameLine();
        Slider.draw(STRENGTH, strength, width, value -> strength = value);
        if (session.scene().box().width() >= Theme.em(ONE_ROW_EMS)) {
            ImGui.sameLine();
        }
        Slider.draw(HARDNESS, hardness, width, value -> hardness = value);
        ImGui.sameLine();
        if (Widgets.iconToggle("Mirror", Icon.MIRROR, mirrored)) {
            toggleMirror();
        }
    }

    public Stroke stroke(float sign, List<? extends OmniPoint> dabs) {
        return new Stroke(radius, hardness, sign * strength, List.copyOf(dabs));
    }

    public boolean isMirrored() {
        return mirrored;
    }

    float radius() {
        return radius;
    }

    float hardness() {
        return hardness;
    }

    void toggleMirror() {
        mirrored = !mirrored;
    }

    void grow(float factor) {
        radius = Math.clamp(factor * radius, RADIUS.lowest(), RADIUS.highest());
    }
}
