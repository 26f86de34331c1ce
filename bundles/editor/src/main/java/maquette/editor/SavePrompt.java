package maquette.editor;

import static org.lwjgl.glfw.GLFW.GLFW_KEY_ENTER;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_ESCAPE;

import imgui.ImGui;

/** Asks what is to become of unsaved work, for as long as something is waiting to replace it. */
record SavePrompt(Workspace workspace, FilePicker picker) {
    private static final Dialog DIALOG = new Dialog("unsaved", 24, 0);
    private static final String CANCEL = "Cancel";
    private static final String SAVE = "Save";

    void draw() {
        if (workspace.isLeaving() && !picker.isShown() && !DIALOG.isOpen()) {
            DIALOG.open();
        }
        DIALOG.draw(() -> {
            if (!workspace.isLeaving() || ask()) {
                ImGui.closeCurrentPopup();
            }
        });
    }

    /** Says whether the user has answered. */
    private boolean ask() {
        Font.HEADING.use(() -> ImGui.textUnformatted("Save your changes?"));
        workspace
                .document()
                .ifPresent(open ->
                        Widgets.paragraph(Theme.MUTED, open.file().getFileName() + " has changes that would be lost."));
        ImGui.spacing();
        boolean discard = ImGui.button("Don't save");
        float saveWidth = Theme.em(5);
        Widgets.alignRight(Widgets.buttonWidth(CANCEL) + ImGui.getStyle().getItemSpacingX() + saveWidth);
        boolean cancel = ImGui.button(CANCEL) || isTyped(GLFW_KEY_ESCAPE);
        ImGui.sameLine();
        boolean save = Widgets.mainButton(SAVE, saveWidth, 0) || isTyped(GLFW_KEY_ENTER);
        if (discard) {
            workspace.discard();
        } else if (cancel) {
            workspace.stay();
        } else if (save) {
            picker.save();
        }
        return discard || cancel || save;
    }

    /** The key that closed another dialog is no answer to this one. */
    private static boolean isTyped(int key) {
        return !ImGui.isWindowAppearing() && ImGui.isKeyPressed(key, false);
    }
}
