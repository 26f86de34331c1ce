package maquette.editor.workspace;

import imgui.ImGui;
import imgui.flag.ImGuiMouseCursor;
import imgui.flag.ImGuiStyleVar;
import imgui.flag.ImGuiWindowFlags;
import java.util.EnumMap;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import maquette.api.editor.Box;
import maquette.api.editor.Preferences;
import maquette.widgets.Paint;
import maquette.widgets.Row;
import maquette.widgets.Theme;
import maquette.widgets.Widgets;

/** Where everything stands. The user drags the dividers, and their places are remembered. */
final class Layout {
    private static final float RAIL_EMS = 4;
    private static final float LEAST_EMS = 12;
    private static final float MOST_SHARE = 0.33f;
    private static final float MOST_SHARE_ALONE = 0.4f;

    /** The columns leave this much to the viewport's toolbars, as long as that does not squeeze them further. */
    private static final float TOOLBAR_EMS = 19;

    private static final float SQUEEZED_EMS = 15;

    /** In a window that is narrower than this, a page takes the right column's room. */
    private static final float TWO_COLUMN_EMS = 44;

    private final Preferences preferences;
    private final Map<Divider, Float> dragged = new EnumMap<>(Divider.class);

    private enum Divider {
        LEFT,
        RIGHT,
        OUTLINE;

        String key() {
            return "layout." + name().toLowerCase(Locale.ROOT);
        }
    }

    /** The parts of the area between the menus and the hint bar. One that is not shown has no width or no height. */
    record Tiles(Box rail, Box page, Box centre, Box outline, Box side) {}

    Layout(Preferences preferences) {
        this.preferences = preferences;
    }

    /** The gap between two tiles. */
    static float seam() {
        return Theme.em(0.125f);
    }

    void reset() {
        Stream.of(Divider.values()).forEach(divider -> preferences.set(divider.key(), null));
    }

    Tiles divide(Box area, boolean page, boolean column, boolean outline) {
        float railEnd = area.left() + Theme.em(RAIL_EMS);
        float pageEnd = railEnd + (page ? width(Divider.LEFT, area, 0.23f) : 0);
        float columnStart = area.right() - (column && (!page || isWide(area)) ? width(Divider.RIGHT, area, 0.215f) : 0);
        Box right = area.between(columnStart, area.right());
        float share = outline ? Math.clamp(place(Divider.OUTLINE, 0.36f), 0.12f, 0.85f) : 0;
        float split = Math.round(area.top() + share * area.height());
        return new Tiles(
                area.between(area.left(), railEnd),
                area.between(railEnd, pageEnd),
                area.between(pageEnd, Math.max(columnStart, pageEnd + 1)),
                right.rows(area.top(), split),
                right.rows(split, area.bottom()));
    }

    void drawDividers(Tiles tiles) {
        float reach = Theme.em(0.2f);
        Box page = tiles.page;
        Box side = tiles.side;
        float x = ImGui.getMousePosX();
        if (page.width() > 0) {
            drag(
                    Divider.LEFT,
                    page.between(page.right() - seam(), page.right() + reach),
                    (x - page.left()) / Theme.em(1));
        }
        if (side.width() > 0) {
            Box handle = page.between(side.left() - reach, side.left() + reach);
            drag(Divider.RIGHT, handle, (side.right() - x) / Theme.em(1));
            if (tiles.outline.height() > 0) {
                float share = (ImGui.getMousePosY() - page.top()) / page.height();
                drag(Divider.OUTLINE, side.rows(side.top() - reach, side.top() + reach), share);
            }
        }
    }

    private void drag(Divider divider, Box handle, float place) {
        ImGui.setNextWindowPos(handle.left(), handle.top());
        ImGui.setNextWindowSize(handle.width(), handle.height());
        ImGui.pushStyleVar(ImGuiStyleVar.WindowPadding, 0, 0);
        ImGui.begin(divider.key(), Regions.FIXED | Regions.UNSCROLLED | ImGuiWindowFlags.NoBackground);
        ImGui.popStyleVar();
        Widgets.area("Divider/" + Row.caption(divider), handle);
        boolean level = divider == Divider.OUTLINE;
        if (ImGui.isItemHovered() || ImGui.isItemActive()) {
            ImGui.setMouseCursor(level ? ImGuiMouseCursor.ResizeNS : ImGuiMouseCursor.ResizeEW);
            Paint.fill(level ? handle.inset(0, seam()) : handle.inset(seam(), 0), Theme.ACCENT, 0);
        }
        if (ImGui.isItemActive()) {
            dragged.put(divider, place);
        } else if (dragged.containsKey(divider)) {
            preferences.set(divider.key(), dragged.remove(divider));
        }
        ImGui.end();
    }

    private float width(Divider divider, Box area, float share) {
        float all = area.width() / Theme.em(1);
        float ems = place(divider, Math.clamp(share * all, 16, 23));
        float spare = Math.max((all - RAIL_EMS - TOOLBAR_EMS) / 2, SQUEEZED_EMS);
        float most = isWide(area) ? Math.min(MOST_SHARE * all, spare) : MOST_SHARE_ALONE * all;
        return Theme.em(Math.min(Math.max(ems, LEAST_EMS), most));
    }

    private static boolean isWide(Box area) {
        return area.width() >= Theme.em(TWO_COLUMN_EMS);
    }

    private float place(Divider divider, float standard) {
        return dragged.getOrDefault(divider, preferences.number(divider.key(), standard));
    }
}
