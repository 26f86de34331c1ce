package maquette.editor;

import imgui.ImGui;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import maquette.api.deform.Deformation;
import maquette.api.editor.Panel;
import maquette.api.editor.Session;
import org.osgi.service.component.annotations.Component;

/** The steps of delta mush, the back end that runs them, and the time that they take. */
@Component(property = "service.ranking:Integer=20")
public final class MushPanel implements Panel {
    private static final float SLIDER_STEPS = 50;

    @Override
    public String title() {
        return "Delta mush";
    }

    @Override
    public Place place() {
        return Place.SIDE;
    }

    @Override
    public void draw(Session session) {
        Session.Status status = session.status();
        float[] steps = {session.settings().steps()};
        if (Widgets.slider("steps", "Smoothing steps", steps, 0, SLIDER_STEPS, "%.0f")) {
            session.change(session.settings().withSteps(Math.clamp(Math.round(steps[0]), 0, Deformation.MOST_STEPS)));
        }
        drawBackends(session);
        reading(
                "Deform",
                status.rebinding() ? "binding…" : String.format(Locale.ROOT, "%.2f ms", status.deformMillis()));
        reading("Frame", String.format(Locale.ROOT, "%.1f ms", status.frameMillis()));
    }

    private static void drawBackends(Session session) {
        List<String> choices = new ArrayList<>(session.backends());
        String preferred = session.settings().backend();
        int current = preferred == null ? 0 : 1 + choices.indexOf(preferred);
        choices.addFirst("Fastest");
        String running = session.status().backend();

        Form.row("Back end");
        Widgets.choice(
                        "backend",
                        ImGui.calcItemWidth(),
                        current == 0 ? "Fastest (" + running + ")" : running,
                        choices,
                        current)
                .ifPresent(picked ->
                        session.change(session.settings().withBackend(picked == 0 ? null : choices.get(picked))));
    }

    private static void reading(String name, String value) {
        Widgets.text(Theme.MUTED, name);
        Widgets.alignRight(Widgets.width(value));
        Widgets.text(Theme.TEXT, value);
    }
}
