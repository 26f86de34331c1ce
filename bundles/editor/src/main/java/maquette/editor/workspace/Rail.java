package maquette.editor.workspace;

import imgui.ImGui;
import java.util.List;
import java.util.function.Consumer;
import maquette.api.editor.Box;
import maquette.api.editor.Panel;
import maquette.widgets.Controls;
import maquette.widgets.Font;
import maquette.widgets.Paint;
import maquette.widgets.Theme;
import maquette.widgets.Widgets;

/** The column of buttons that choose the page. */
final class Rail {
    /** A button that is less high has its icon alone. */
    private static final float CAPTIONED_EMS = 2.8f;

    private Rail() {}

    static void draw(Box box, List<Panel> pages, String shown, Consumer<String> turn, Consumer<Panel> grip) {
        Regions.bare(
                "rail",
                box,
                Theme.GROUND,
                () -> Controls.within("Pages", () -> {
                    float gap = Theme.em(0.2f);
                    float pitch =
                            Math.min(Theme.em(3.6f), (float) Math.floor(box.height() / Math.max(pages.size(), 1)));
                    float top = box.top();
                    for (Panel page : pages) {
                        Box button = box.rows(top, top + pitch - gap).inset(Theme.em(0.25f), 0);
                        if (draw(page, button, page.title().equals(shown))) {
                            turn.accept(page.title());
                        }
                        grip.accept(page);
                        top += pitch;
                    }
                }));
    }

    private static boolean draw(Panel page, Box button, boolean on) {
        boolean pressed = Widgets.area(page.title(), button);
        int ink = on ? Theme.ACCENT : ImGui.isItemHovered() ? Theme.TEXT : Theme.MUTED;
        Paint.fill(button, on ? Theme.SELECTED : ImGui.isItemHovered() ? Theme.RAISED : Theme.CLEAR, Theme.em(0.5f));
        if (button.height() < Theme.em(CAPTIONED_EMS)) {
            Font.TITLE.use(() -> Paint.centre(button, ink, page.icon().glyph()));
            Widgets.tooltip(page.title());
            return pressed;
        }
        float split = button.middle() + Theme.em(0.35f);
        Box icon = button.rows(split - Theme.em(1.8f), split);
        Font.TITLE.use(() -> Paint.centre(icon, ink, page.icon().glyph()));
        Font.SMALL.use(() -> Paint.centre(button.rows(split, split + Theme.em(1)), ink, page.title()));
        return pressed;
    }
}
