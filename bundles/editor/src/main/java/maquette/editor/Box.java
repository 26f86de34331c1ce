package maquette.editor;

import imgui.ImDrawList;
import imgui.ImGui;

/** A rectangle of the screen, for painting over a control of the current window. */
record Box(float left, float top, float right, float bottom) {

    static Box ofLastItem() {
        return new Box(
                ImGui.getItemRectMinX(), ImGui.getItemRectMinY(), ImGui.getItemRectMaxX(), ImGui.getItemRectMaxY());
    }

    static Box ofNextItem(float width, float height) {
        float left = ImGui.getCursorScreenPosX();
        float top = ImGui.getCursorScreenPosY();
        return new Box(left, top, left + width, top + height);
    }

    float width() {
        return right - left;
    }

    float height() {
        return bottom - top;
    }

    /** Half way across. */
    float centre() {
        return (left + right) / 2;
    }

    /** Half way down. */
    float middle() {
        return (top + bottom) / 2;
    }

    boolean isHovered() {
        return ImGui.isWindowHovered() && ImGui.isMouseHoveringRect(left, top, right, bottom);
    }

    /** Paints a fraction of the box, from the left. */
    void fill(float fraction, int colour) {
        if (fraction > 0) {
            ImDrawList paint = ImGui.getWindowDrawList();
            paint.pushClipRect(left, top, left + Math.min(fraction, 1) * width(), bottom, true);
            paint.addRectFilled(
                    left, top, right, bottom, colour, ImGui.getStyle().getFrameRounding());
            paint.popClipRect();
        }
    }

    void write(float x, int colour, String text) {
        ImGui.getWindowDrawList().addText(x, middle() - ImGui.getTextLineHeight() / 2, colour, text);
    }
}
