package maquette.editor;

import imgui.ImGui;
import imgui.flag.ImGuiCond;
import imgui.flag.ImGuiStyleVar;
import imgui.flag.ImGuiWindowFlags;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import maquette.api.Failure;

/** Errors and notes, which stay over the viewport until they are dismissed. Any thread may add one. */
final class Notices {
    private static final int MOST_SHOWN = 4;
    private static final int LONGEST = 600;
    private static final String DISMISS = "Dismiss";

    private final CopyOnWriteArrayList<Notice> notices = new CopyOnWriteArrayList<>();

    record Notice(boolean error, String text) {}

    void note(String text) {
        add(false, text);
    }

    void error(Throwable problem) {
        switch (problem) {
            case Failure failure -> add(true, String.valueOf(failure.getMessage()));
            case OutOfMemoryError _ -> add(true, "There is too little memory for this figure.");
            default -> add(true, problem.toString());
        }
    }

    List<Notice> all() {
        return List.copyOf(notices);
    }

    void clear() {
        notices.clear();
    }

    void draw(Box over) {
        List<Notice> shown = all();
        if (shown.isEmpty()) {
            return;
        }
        ImGui.setNextWindowPos(over.centre(), over.bottom() - Theme.em(3), ImGuiCond.Always, 0.5f, 1);
        ImGui.setNextWindowSize(Math.min(Theme.em(34), over.width() - Theme.em(2)), 0);
        ImGui.pushStyleVar(ImGuiStyleVar.WindowRounding, Theme.em(0.5f));
        ImGui.pushStyleVar(ImGuiStyleVar.WindowBorderSize, 1);
        ImGui.begin(
                "notices",
                ImGuiWindowFlags.NoDecoration | ImGuiWindowFlags.NoMove | ImGuiWindowFlags.NoFocusOnAppearing);
        shown.stream().limit(MOST_SHOWN).forEach(Notices::draw);
        ImGui.alignTextToFramePadding();
        Widgets.text(Theme.MUTED, shown.size() > MOST_SHOWN ? "and " + (shown.size() - MOST_SHOWN) + " more" : "");
        Widgets.alignRight(Widgets.buttonWidth(DISMISS));
        if (ImGui.button(DISMISS)) {
            notices.removeAll(shown.stream().limit(MOST_SHOWN).toList());
        }
        ImGui.end();
        ImGui.popStyleVar(2);
    }

    private void add(boolean error, String text) {
        notices.addIfAbsent(new Notice(error, text.length() > LONGEST ? text.substring(0, LONGEST) + "…" : text));
    }

    private static void draw(Notice notice) {
        Box mark = Box.ofNextItem(Theme.em(0.5f), ImGui.getTextLineHeight());
        ImGui.getWindowDrawList()
                .addCircleFilled(
                        mark.centre(), mark.middle(), mark.width() / 2, notice.error ? Theme.ERROR : Theme.MUTED);
        ImGui.indent(Theme.em(1.1f));
        Widgets.paragraph(Theme.TEXT, notice.text);
        ImGui.unindent(Theme.em(1.1f));
    }
}
