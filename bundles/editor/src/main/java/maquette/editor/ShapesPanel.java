package maquette.editor;

import imgui.ImGui;
import imgui.flag.ImGuiMouseButton;
import imgui.type.ImString;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import maquette.api.editor.Panel;
import maquette.api.editor.Session;
import maquette.mesh.Shape;
import org.osgi.service.component.annotations.Component;

/** A slider for each name of a shape. */
@Component(property = "service.ranking:Integer=10")
public final class ShapesPanel implements Panel {
    private static final String RESET = "Reset";

    /** A typed weight may exaggerate a shape, but not throw the figure out of sight. */
    static final float STRONGEST = 10;

    private final ImString filter = new ImString();

    @Override
    public String title() {
        return "Shapes";
    }

    @Override
    public Place place() {
        return Place.SIDE;
    }

    @Override
    public void draw(Session session) {
        if (session.figure().shapes().isEmpty()) {
            Widgets.text(Theme.MUTED, "This figure has no animatable shapes.");
            return;
        }
        ImGui.setNextItemWidth(-Widgets.buttonWidth(RESET) - ImGui.getStyle().getItemSpacingX());
        ImGui.inputTextWithHint("##filter", "Filter", filter);
        ImGui.sameLine();
        ImGui.beginDisabled(session.settings().shapes().isEmpty());
        if (ImGui.button(RESET)) {
            session.change(session.settings().withShapes(Map.of()));
        }
        ImGui.endDisabled();

        ImGui.beginChild("sliders", 0, Math.max(ImGui.getContentRegionAvailY(), Theme.em(6)));
        if (drawSliders(session) == 0) {
            Widgets.text(Theme.MUTED, "No shape has such a name.");
        }
        ImGui.endChild();
    }

    private int drawSliders(Session session) {
        String wanted = filter.get().strip().toLowerCase(Locale.ROOT);
        List<Shape> shapes = session.figure().shapes();
        Set<String> shown = new HashSet<>();
        for (int shape = 0; shape < shapes.size(); shape++) {
            String name = shapes.get(shape).name();
            if (name.toLowerCase(Locale.ROOT).contains(wanted) && shown.add(name)) {
                float[] weight = {session.pose().weights()[shape]};
                if (Widgets.slider(Integer.toString(shape), name, weight, 0, 1, "%.2f")) {
                    session.change(session.settings().withShape(name, Math.clamp(weight[0], -STRONGEST, STRONGEST)));
                } else if (ImGui.isItemClicked(ImGuiMouseButton.Right)) {
                    session.change(session.settings().withShape(name, null));
                }
            }
        }
        return shown.size();
    }
}
