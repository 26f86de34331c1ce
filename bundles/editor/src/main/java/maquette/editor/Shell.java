package maquette.editor;

import imgui.ImGui;
import imgui.flag.ImGuiWindowFlags;
import java.util.List;
import maquette.api.Failure;
import maquette.api.editor.Panel;
import maquette.api.editor.Session;

/** Divides the window among the menus, the viewport and the panels. */
final class Shell {
    private static final int FIXED = ImGuiWindowFlags.NoTitleBar
            | ImGuiWindowFlags.NoResize
            | ImGuiWindowFlags.NoMove
            | ImGuiWindowFlags.NoBringToFrontOnFocus;
    private static final int UNSCROLLED = ImGuiWindowFlags.NoScrollbar | ImGuiWindowFlags.NoScrollWithMouse;
    private static final float SIDE_EMS = 21;

    private final Workspace workspace;
    private final FilePicker picker;
    private final Menus menus;

    Shell(Window window, Workspace workspace) {
        this.workspace = workspace;
        picker = new FilePicker(workspace);
        menus = new Menus(window, workspace, picker);
    }

    void draw(List<Panel> panels) {
        menus.draw();
        var area = new Box(
                0,
                ImGui.getFrameHeight(),
                ImGui.getIO().getDisplaySizeX(),
                ImGui.getIO().getDisplaySizeY());
        Box centre = workspace
                .document()
                .map(open -> drawDocument(open.figure(), panels, area))
                .orElseGet(() -> drawWelcome(area));
        workspace.notices().draw(centre);
        picker.draw();
        new SavePrompt(workspace, picker).draw();
        if (!ImGui.isAnyItemActive()) {
            workspace.use(open -> open.character().history().release());
        }
    }

    /** Gives the part of the area that the viewport took. */
    private Box drawDocument(Session session, List<Panel> panels, Box area) {
        float right = Math.max(area.right() - Theme.em(SIDE_EMS), 1);
        float rowHeight = ImGui.getFrameHeight() + 2 * ImGui.getStyle().getWindowPaddingY();
        float bottom = area.bottom();
        for (Panel panel : at(Panel.Place.BOTTOM, panels, session).reversed()) {
            var row = new Box(area.left(), bottom - rowHeight, right, bottom);
            region("row " + panel.title(), row, UNSCROLLED, () -> drawPanel(panel, session));
            bottom = row.top();
        }
        region("side", new Box(right, area.top(), area.right(), area.bottom()), 0, () -> drawSide(panels, session));
        var centre = new Box(area.left(), area.top(), right, Math.max(bottom, area.top() + 1));
        region("viewport", centre, UNSCROLLED | ImGuiWindowFlags.NoBackground, () -> {
            // A window would clip half of its padding off the picture.
            ImGui.pushClipRect(centre.left(), centre.top(), centre.right(), centre.bottom(), false);
            workspace.use(open -> open.pane().draw(centre));
            ImGui.popClipRect();
        });
        return centre;
    }

    private void drawSide(List<Panel> panels, Session session) {
        List<Panel> sections = at(Panel.Place.SIDE, panels, session);
        for (int i = 0; i < sections.size(); i++) {
            Panel panel = sections.get(i);
            if (i > 0) {
                ImGui.spacing();
                ImGui.separator();
                ImGui.spacing();
            }
            Font.HEADING.use(() -> ImGui.textUnformatted(panel.title()));
            drawPanel(panel, session);
        }
    }

    private void drawPanel(Panel panel, Session session) {
        ImGui.pushID(panel.title());
        try {
            panel.draw(session);
        } catch (RuntimeException e) {
            workspace.notices().error(new Failure("The panel \"" + panel.title() + "\" failed: " + e, e));
        }
        ImGui.popID();
    }

    private Box drawWelcome(Box area) {
        region("welcome", area, UNSCROLLED, () -> new Welcome(workspace, picker).draw(area));
        return area;
    }

    private static List<Panel> at(Panel.Place place, List<Panel> panels, Session session) {
        return panels.stream()
                .filter(panel -> panel.place() == place && panel.appliesTo(session))
                .toList();
    }

    private static void region(String id, Box box, int flags, Runnable contents) {
        ImGui.setNextWindowPos(box.left(), box.top());
        ImGui.setNextWindowSize(box.width(), box.height());
        ImGui.begin(id, FIXED | flags);
        contents.run();
        ImGui.end();
    }
}
