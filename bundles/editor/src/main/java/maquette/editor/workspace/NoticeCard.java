package maquette.editor.workspace;

import imgui.ImGui;
import java.util.List;
import maquette.api.editor.Box;
import maquette.api.editor.Icon;
import maquette.editor.work.Notices;
import maquette.widgets.Messages;
import maquette.widgets.Paint;
import maquette.widgets.Theme;
import maquette.widgets.Widgets;

/** Shows the notices over the foot of the viewport. */
final class NoticeCard {
    private static final int MOST_SHOWN = 4;
    private static final String DISMISS = "Dismiss";

    private NoticeCard() {}

    static void draw(Notices notices, Box over) {
        List<Notices.Notice> all = notices.all();
        if (all.isEmpty()) {
            return;
        }
        List<Notices.Notice> shown = all.stream().limit(MOST_SHOWN).toList();
        boolean lasting = all.stream().anyMatch(notice -> notice.kind() != Notices.Kind.PASSING);
        float wanted = lasting
                ? Theme.em(34)
                : Paint.width(Messages.forWindow(all.getFirst().text())) + Theme.em(3.5f);
        float width = Math.min(wanted, over.width() - Theme.em(2));
        Regions.card("notices", over.centre(), over.bottom() - Theme.em(1), 0.5f, 1, width, () -> {
            shown.forEach(NoticeCard::draw);
            if (lasting) {
                ImGui.alignTextToFramePadding();
                Widgets.text(Theme.MUTED, all.size() > MOST_SHOWN ? "and " + (all.size() - MOST_SHOWN) + " more" : "");
                Widgets.alignRight(Widgets.buttonWidth(DISMISS));
                if (Widgets.button(DISMISS)) {
                    notices.dismiss(shown);
                }
            }
        });
    }

    private static void draw(Notices.Notice notice) {
        boolean error = notice.kind() == Notices.Kind.ERROR;
        Widgets.text(error ? Theme.ERROR : Theme.ACCENT, (error ? Icon.ERROR : Icon.INFO).glyph());
        ImGui.sameLine();
        Widgets.paragraph(Theme.TEXT, Messages.forWindow(notice.text()));
    }
}
