package maquette.editor;

import static org.lwjgl.glfw.GLFW.GLFW_KEY_ESCAPE;

import imgui.ImDrawList;
import imgui.ImGui;
import imgui.ImVec2;
import imgui.flag.ImGuiCol;
import imgui.flag.ImGuiComboFlags;
import java.util.List;
import java.util.Locale;
import java.util.OptionalInt;

/**
 * The editor's controls. Dear ImGui reads {@code ##} in a label and {@code %} in a format as commands, so names from
 * files are never passed as either: they are painted over a control that has no label.
 */
final class Widgets {
    /** Makes a control as wide as the room that is left. */
    static final float FILL = -Float.MIN_NORMAL;

    private static final String ELLIPSIS = "…";
    private static final int LONGEST_NAME = 300;

    private Widgets() {}

    static void text(int colour, String text) {
        ImGui.pushStyleColor(ImGuiCol.Text, colour);
        ImGui.textUnformatted(text);
        ImGui.popStyleColor();
    }

    /** Text that wraps. */
    static void paragraph(int colour, String text) {
        ImGui.pushTextWrapPos();
        text(colour, text);
        ImGui.popTextWrapPos();
    }

    /** Goes on along the line, so that something of this width ends at its right edge. */
    static void alignRight(float width) {
        ImGui.sameLine(ImGui.getWindowContentRegionMaxX() - width);
    }

    /** Places something of this width in the middle of its line. */
    static void centre(float width) {
        ImGui.setCursorPosX(Math.round((ImGui.getWindowWidth() - width) / 2));
    }

    static float width(String text) {
        var size = new ImVec2();
        ImGui.calcTextSize(size, text);
        return size.x;
    }

    static float buttonWidth(String label) {
        return width(label) + 2 * ImGui.getStyle().getFramePaddingX();
    }

    /** The button that a view is there for. */
    static boolean mainButton(String label, float width, float height) {
        ImGui.pushStyleColor(ImGuiCol.Button, Theme.ACCENT);
        ImGui.pushStyleColor(ImGuiCol.ButtonHovered, Theme.ACCENT_HOVERED);
        ImGui.pushStyleColor(ImGuiCol.ButtonActive, Theme.ACCENT);
        ImGui.pushStyleColor(ImGuiCol.Text, Theme.GROUND);
        boolean pressed = ImGui.button(label, width, height);
        ImGui.popStyleColor(4);
        return pressed;
    }

    /** A bar that fills up to its value, with its name inside. Ctrl-click types a value, which may lie beyond it. */
    static boolean slider(String id, String name, float[] value, float least, float most, String format) {
        ImGui.setNextItemWidth(FILL);
        boolean changed = ImGui.sliderFloat("##" + id, value, least, most, "##" + format);
        if (ImGui.isItemVisible() && !(ImGui.isItemActive() && ImGui.getIO().getWantTextInput())) {
            Box box = Box.ofLastItem();
            box.fill((value[0] - least) / (most - least), Theme.FILLED);
            String number = String.format(Locale.ROOT, format, value[0]);
            float numberWidth = width(number) + ImGui.getStyle().getFramePaddingX();
            box.write(box.right() - numberWidth, value[0] == 0 ? Theme.MUTED : Theme.TEXT, number);
            label(box, name, numberWidth);
        }
        return changed && Float.isFinite(value[0]);
    }

    /** A drop-down list, and what the user has just picked from it. */
    static OptionalInt choice(String id, float width, String shown, List<String> names, int current) {
        Box box = Box.ofNextItem(width, ImGui.getFrameHeight());
        ImGui.setNextItemWidth(width);
        OptionalInt picked = OptionalInt.empty();
        if (ImGui.beginCombo("##" + id, "", ImGuiComboFlags.NoArrowButton | ImGuiComboFlags.HeightLarge)) {
            for (int index = 0; index < names.size(); index++) {
                if (row(index, names.get(index), index == current)) {
                    picked = OptionalInt.of(index);
                }
            }
            closeOnEscape();
            ImGui.endCombo();
        }
        label(box, shown, Theme.em(1));
        arrow(box.right() - Theme.em(0.9f), box.middle(), true);
        return picked;
    }

    /** A button that shows or hides details. */
    static boolean fold(String id, boolean open) {
        boolean pressed = ImGui.button("##" + id, ImGui.getFrameHeight(), ImGui.getFrameHeight());
        Box box = Box.ofLastItem();
        arrow(box.centre(), box.middle(), open);
        return pressed;
    }

    /** It points down, or else to the right. */
    private static void arrow(float x, float y, boolean down) {
        float arm = Theme.em(0.25f);
        ImDrawList paint = ImGui.getWindowDrawList();
        if (down) {
            paint.addTriangleFilled(x - arm, y - arm / 2, x + arm, y - arm / 2, x, y + arm * 0.7f, Theme.MUTED);
        } else {
            paint.addTriangleFilled(x - arm / 2, y - arm, x + arm * 0.7f, y, x - arm / 2, y + arm, Theme.MUTED);
        }
    }

    /** For the inside of a menu, a list or a dialog. */
    static void closeOnEscape() {
        if (ImGui.isKeyPressed(GLFW_KEY_ESCAPE)) {
            ImGui.closeCurrentPopup();
        }
    }

    /** A line of a list. */
    static boolean row(int index, String name, boolean selected) {
        boolean picked = ImGui.selectable("##" + index, selected, 0, 0, ImGui.getTextLineHeight() + Theme.em(0.2f));
        if (ImGui.isItemVisible()) {
            label(Box.ofLastItem(), name, 0);
        }
        return picked;
    }

    /** Writes a name from the left of a box. One that has to be cut short shows in full under the pointer. */
    private static void label(Box box, String name, float reserved) {
        float padding = ImGui.getStyle().getFramePaddingX();
        String whole = name.substring(0, Math.min(name.length(), LONGEST_NAME)).replaceAll("\\p{Cntrl}", " ");
        String shown = shortened(whole, box.width() - reserved - 2 * padding);
        box.write(box.left() + padding, Theme.TEXT, shown);
        if (!shown.equals(whole) && box.isHovered()) {
            ImGui.beginTooltip();
            ImGui.textUnformatted(whole);
            ImGui.endTooltip();
        }
    }

    /** Takes out the middle, since related names differ at either end. */
    private static String shortened(String name, float room) {
        String shown = name;
        for (int kept = name.length() - 1; kept >= 0 && width(shown) > room; kept--) {
            shown = name.substring(0, kept / 2) + ELLIPSIS + name.substring(name.length() - (kept + 1) / 2);
        }
        return shown;
    }
}
