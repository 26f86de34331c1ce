package maquette.editor;

import imgui.ImGui;
import imgui.flag.ImGuiCond;
import imgui.flag.ImGuiStyleVar;
import imgui.flag.ImGuiWindowFlags;

/** A box in the middle of the window that takes all input while it is open. */
record Dialog(String id, float widthEms, float heightEms) {

    void open() {
        ImGui.openPopup(id);
    }

    boolean isOpen() {
        return ImGui.isPopupOpen(id);
    }

    /** A height of 0 fits the contents. */
    void draw(Runnable contents) {
        float width = ImGui.getIO().getDisplaySizeX();
        float height = ImGui.getIO().getDisplaySizeY();
        ImGui.setNextWindowPos(width / 2, height / 2, ImGuiCond.Always, 0.5f, 0.5f);
        ImGui.setNextWindowSize(Math.min(Theme.em(widthEms), width), Math.min(Theme.em(heightEms), height));
        ImGui.pushStyleVar(ImGuiStyleVar.WindowRounding, Theme.em(0.5f));
        if (ImGui.beginPopupModal(id, ImGuiWindowFlags.NoDecoration | ImGuiWindowFlags.NoMove)) {
            contents.run();
            ImGui.endPopup();
        }
        ImGui.popStyleVar();
    }
}
