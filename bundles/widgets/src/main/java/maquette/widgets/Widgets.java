package maquette.widgets;

import static org.lwjgl.glfw.GLFW.GLFW_KEY_ENTER;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_ESCAPE;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_KP_ENTER;

import imgui.ImGui;
import imgui.flag.ImGuiCol;
import imgui.flag.ImGuiHoveredFlags;
import imgui.type.ImString;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;
import maquette.api.editor.Box;
import maquette.api.editor.Icon;
import org.jspecify.annotations.Nullable;

/** Text and buttons. A control's label is also its name among {@link Controls}, and may be any text. */
public final class Widgets {
    /** Makes a control as wide as the room that is left. */
    public static final float FILL = -Float.MIN_NORMAL;

    private static final float TOOLTIP_EMS = 20;

    private Widgets() {}

    public static void text(int colour, String text) {
        ImGui.pushStyleColor(ImGuiCol.Text, colour);
        ImGui.textUnformatted(text);
        ImGui.popStyleColor();
    }

    /** Text that wraps. */
    public static void paragraph(int colour, String text) {
        ImGui.pushTextWrapPos();
        text(colour, text);
        ImGui.popTextWrapPos();
    }

    /** The title of a group of rows. */
    public static void heading(String title) {
        ImGui.dummy(0, Theme.em(0.15f));
        Font.HEADING.use(() -> text(Theme.TEXT, title));
    }

    /** A heading that folds. It starts open, and says whether it is. */
    public static boolean section(String title) {
        return section(title, true);
    }

    public static boolean section(String title, boolean startsOpen) {
        int key = ImGui.getID(Controls.id(title));
        boolean open = ImGui.getStateStorage().getBool(key, startsOpen);
        Box box = Paint.nextItem(FILL, ImGui.getFrameHeight());
        if (area(title, box)) {
            ImGui.getStateStorage().setBool(key, !open);
        }
        Icon arrow = open ? Icon.CHEVRON_DOWN : Icon.CHEVRON_RIGHT;
        Paint.right(box, ImGui.isItemHovered() ? Theme.TEXT : Theme.FAINT, arrow.glyph());
        Font.HEADING.use(() -> Paint.left(box.between(box.left(), box.right() - Theme.em(1)), Theme.TEXT, title));
        return open;
    }

    /** Explains the last item while the pointer rests on it. */
    public static void tooltip(String text) {
        if (!text.isEmpty() && ImGui.isItemHovered(ImGuiHoveredFlags.AllowWhenDisabled) && Dwell.isLong()) {
            ImGui.beginTooltip();
            ImGui.pushTextWrapPos(Theme.em(TOOLTIP_EMS));
            Font.BODY.use(() -> text(Theme.TEXT, text));
            ImGui.popTextWrapPos();
            ImGui.endTooltip();
        }
    }

    /** Goes on along the line, so that something of this width ends at its right edge. */
    public static void alignRight(float width) {
        ImGui.sameLine();
        ImGui.setCursorPosX(ImGui.getCursorPosX() + ImGui.getContentRegionAvailX() - width);
    }

    /** Places something of this width in the middle of its line. */
    public static void centre(float width) {
        ImGui.setCursorPosX(Math.round((ImGui.getWindowWidth() - width) / 2));
    }

    public static float buttonWidth(String label) {
        return Paint.width(label) + Theme.em(1.5f);
    }

    /** A named, unpainted button, for making controls of. */
    public static boolean area(String name, Box box) {
        ImGui.setCursorScreenPos(box.left(), box.top());
        boolean pressed = ImGui.invisibleButton(Controls.id(name), Math.max(box.width(), 1), Math.max(box.height(), 1));
        Controls.mark(name);
        return pressed;
    }

    public static boolean button(String label) {
        return button(label, null, buttonWidth(label));
    }

    public static boolean button(String label, @Nullable Icon icon, float width) {
        Box box = Paint.nextItem(width, ImGui.getFrameHeight());
        boolean pressed = area(label, box);
        Paint.fill(box, shade(Theme.CONTROL));
        Paint.centre(box, Theme.TEXT, caption(icon, label, box));
        return pressed;
    }

    /** The button that a view is there for. */
    public static boolean mainButton(String label, @Nullable Icon icon, float width) {
        Box box = Paint.nextItem(width, ImGui.getFrameHeight());
        boolean pressed = area(label, box);
        Paint.fill(box, ImGui.isItemHovered() ? Theme.ACCENT_HOVERED : Theme.ACCENT);
        Font.HEADING.use(() -> Paint.centre(box, Theme.GROUND, caption(icon, label, box)));
        return pressed;
    }

    /** A square button, whose label is its tooltip. */
    public static boolean iconButton(String label, Icon icon) {
        return iconToggle(label, icon, false);
    }

    /** The same, lit while it is on. */
    public static boolean iconToggle(String label, Icon icon, boolean on) {
        boolean pressed = flat(label, icon.glyph(), ImGui.getFrameHeight(), on);
        tooltip(label);
        return pressed;
    }

    /** One of a row of words, lit while it is on. */
    public static boolean tab(String label, boolean on) {
        return tab(label, tabWidth(label), on);
    }

    public static boolean tab(String label, float width, boolean on) {
        return flat(label, label, width, on);
    }

    public static float tabWidth(String label) {
        return Paint.width(label) + Theme.em(1.1f);
    }

    /** Buttons that flow over as many lines as they need, of which the selected are lit. Remarks are their tooltips. */
    public static <T> void chips(List<Item<T>> items, Predicate<T> selected, Consumer<T> picked) {
        float end = ImGui.getCursorScreenPosX() + ImGui.getContentRegionAvailX();
        for (int index = 0; index < items.size(); index++) {
            Item<T> item = items.get(index);
            float width = buttonWidth(item.label());
            if (index > 0 && ImGui.getItemRectMaxX() + ImGui.getStyle().getItemSpacingX() + width <= end) {
                ImGui.sameLine();
            }
            Box box = Paint.nextItem(width, ImGui.getFrameHeight());
            boolean pressed = area(item.label(), box);
            boolean on = selected.test(item.value());
            Paint.fill(box, on ? Theme.SELECTED : shade(Theme.CONTROL));
            Paint.centre(box, on ? Theme.ACCENT : Theme.TEXT, item.label());
            tooltip(item.remark());
            if (pressed) {
                picked.accept(item.value());
            }
        }
    }

    /** A field that filters what follows it. Gives its text. */
    public static String filter(String prompt, ImString text) {
        ImGui.setNextItemWidth(FILL);
        ImGui.inputTextWithHint(Controls.id(prompt), Icon.SEARCH.glyph() + "  " + prompt, text);
        Controls.mark(prompt);
        return text.get();
    }

    /** A line of a list, with a remark at its right. Later items may lie over it. */
    public static boolean row(String label, @Nullable Icon icon, String remark, boolean selected) {
        Box box = Paint.nextItem(FILL, ImGui.getFrameHeight());
        boolean pressed = area(label, box);
        ImGui.setItemAllowOverlap();
        if (ImGui.isItemVisible() && paintRow(box, label, icon, remark, selected)) {
            tooltip(label);
        }
        return pressed;
    }

    /** For the inside of a menu, a list or a dialog. */
    public static void closeOnEscape() {
        if (ImGui.isKeyPressed(GLFW_KEY_ESCAPE)) {
            ImGui.closeCurrentPopup();
        }
    }

    /** Whether Enter was pressed here. The key that opened a window is no answer to it. */
    public static boolean isEntered() {
        return !ImGui.isWindowAppearing()
                && (ImGui.isKeyPressed(GLFW_KEY_ENTER, false) || ImGui.isKeyPressed(GLFW_KEY_KP_ENTER, false));
    }

    /** The ground of the last item, which lightens under the pointer. */
    public static int shade(int atRest) {
        return ImGui.isItemActive() ? Theme.PRESSED : ImGui.isItemHovered() ? Theme.HOVERED : atRest;
    }

    /** Says whether the label had to be cut short. */
    static boolean paintRow(Box box, String label, @Nullable Icon icon, String remark, boolean selected) {
        Paint.fill(box, selected ? Theme.SELECTED : shade(Theme.CLEAR));
        Box inner = box.inset(Theme.em(0.5f), 0);
        if (icon != null) {
            Paint.left(inner, selected ? Theme.ACCENT : Theme.MUTED, icon.glyph());
            inner = inner.between(inner.left() + Theme.em(1.5f), inner.right());
        }
        float remarkWidth = remark.isEmpty() ? 0 : Math.min(Paint.width(remark) + Theme.em(0.5f), inner.width() / 2);
        Paint.right(inner.between(inner.right() - remarkWidth, inner.right()), Theme.MUTED, remark);
        return Paint.left(inner.between(inner.left(), inner.right() - remarkWidth), Theme.TEXT, label);
    }

    private static boolean flat(String name, String face, float width, boolean on) {
        Box box = Paint.nextItem(width, ImGui.getFrameHeight());
        boolean pressed = area(name, box);
        Paint.fill(box, on ? Theme.SELECTED : shade(Theme.CLEAR));
        Paint.centre(box, on ? Theme.ACCENT : ImGui.isItemHovered() ? Theme.TEXT : Theme.MUTED, face);
        return pressed;
    }

    /** Where room is short, the icon goes before any letter does. */
    private static String caption(@Nullable Icon icon, String label, Box box) {
        String whole = icon == null ? label : icon.glyph() + "  " + label;
        return Paint.width(whole) > box.width() + 1 ? label : whole;
    }
}
