package maquette.editor;

import imgui.ImGui;
import imgui.ImGuiStyle;
import imgui.flag.ImGuiCol;

/** Cool dark greys, with the orange of fired clay for whatever is live. Colours are packed as Dear ImGui takes them. */
final class Theme {
    static final int CLEAR = 0;
    static final int GROUND = rgb(0x15171b);
    static final int PANEL = rgb(0x1d2025);
    static final int RAISED = rgb(0x252930);
    static final int CONTROL = rgb(0x2c3038);
    static final int HOVERED = rgb(0x383d47);
    static final int PRESSED = rgb(0x434955);
    static final int LINE = rgb(0x32363f);
    static final int TEXT = rgb(0xe6e8ec);
    static final int MUTED = rgb(0x9299a6);
    static final int ACCENT = rgb(0xe8915a);
    static final int ACCENT_HOVERED = rgb(0xf5a673);
    static final int FILLED = rgb(0x8a5436);
    static final int ERROR = rgb(0xf2706b);

    private Theme() {}

    static void apply(float scale) {
        ImGuiStyle style = ImGui.getStyle();
        style.setWindowPadding(14, 12);
        style.setFramePadding(10, 5);
        style.setItemSpacing(8, 7);
        style.setWindowBorderSize(0);
        style.setFrameRounding(5);
        style.setPopupRounding(7);
        style.setScrollbarSize(10);
        style.setGrabMinSize(1);
        style.scaleAllSizes(scale);

        paint(TEXT, ImGuiCol.Text);
        paint(MUTED, ImGuiCol.TextDisabled);
        paint(PANEL, ImGuiCol.WindowBg);
        paint(GROUND, ImGuiCol.MenuBarBg);
        paint(RAISED, ImGuiCol.PopupBg);
        paint(LINE, ImGuiCol.Border, ImGuiCol.Separator);
        paint(CONTROL, ImGuiCol.FrameBg, ImGuiCol.Button);
        paint(HOVERED, ImGuiCol.FrameBgHovered, ImGuiCol.FrameBgActive, ImGuiCol.ButtonHovered);
        paint(HOVERED, ImGuiCol.Header, ImGuiCol.ScrollbarGrab);
        paint(PRESSED, ImGuiCol.ButtonActive, ImGuiCol.HeaderHovered, ImGuiCol.HeaderActive);
        paint(PRESSED, ImGuiCol.ScrollbarGrabHovered, ImGuiCol.ScrollbarGrabActive);
        paint(ACCENT, ImGuiCol.CheckMark);
        paint(FILLED, ImGuiCol.TextSelectedBg);
        paint(CLEAR, ImGuiCol.ScrollbarBg, ImGuiCol.SliderGrab, ImGuiCol.SliderGrabActive, ImGuiCol.NavHighlight);
        paint(faded(GROUND, 0.6f), ImGuiCol.ModalWindowDimBg);
    }

    static int faded(int colour, float opacity) {
        return Math.round(255 * opacity) << 24 | (colour & 0xffffff);
    }

    /** A length in heights of the font, so that it follows the screen's scale. */
    static float em(float count) {
        return Math.round(count * ImGui.getFontSize());
    }

    private static void paint(int colour, int... parts) {
        for (int part : parts) {
            ImGui.getStyle().setColor(part, colour);
        }
    }

    private static int rgb(int hex) {
        return Integer.reverseBytes(hex << 8 | 0xff);
    }
}
