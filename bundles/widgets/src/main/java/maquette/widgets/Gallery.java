package maquette.widgets;

import imgui.ImGui;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import maquette.api.editor.Box;
import maquette.api.editor.Icon;

/** A grid of thumbnails with captions, in as many columns as fit. */
public final class Gallery {
    /** The texture of a thumbnail that is not ready. Its item's icon stands in. */
    public static final int PENDING = 0;

    /** A caption's width, as a share of that of the same words in the body font. */
    private static final float CAPTION_SCALE = 0.85f;

    /** A gallery of up to this many tiles has room for every caption. */
    private static final int FEW = 6;

    private Gallery() {}

    /**
     * Lays out the grid. Each tile is named by its item's label.
     *
     * @param tileEms the least width of a tile
     * @param texture the OpenGL name of a square picture, top row first. It is asked only for tiles that show.
     */
    public static <T> void draw(
            List<Item<T>> items, float tileEms, Predicate<T> selected, ToIntFunction<T> texture, Consumer<T> picked) {
        float gap = Theme.em(0.35f);
        float room = ImGui.getContentRegionAvailX() + gap;
        int columns = Math.max((int) (room / (leastWidth(items, Theme.em(tileEms)) + gap)), 1);
        float side = (float) Math.floor(room / columns - gap);
        for (int index = 0; index < items.size(); index++) {
            Item<T> item = items.get(index);
            if (index % columns > 0) {
                ImGui.sameLine(0, gap);
            }
            Box tile = Paint.nextItem(side, side + Theme.em(1.2f));
            ImGui.pushID(index);
            boolean pressed = Widgets.area(item.label(), tile);
            ImGui.popID();
            if (ImGui.isItemVisible()) {
                paint(item, tile, selected.test(item.value()), texture.applyAsInt(item.value()));
            }
            if (pressed) {
                picked.accept(item.value());
            }
        }
    }

    /** Tiles grow, up to twice, where most captions would be cut short, or any of a few. */
    private static <T> float leastWidth(List<Item<T>> items, float usual) {
        double telling = items.stream()
                .mapToDouble(item -> Paint.width(item.label()))
                .sorted()
                .skip(items.size() > FEW ? items.size() / 2 : Math.max(items.size() - 1, 0))
                .findFirst()
                .orElse(0);
        return Math.clamp(CAPTION_SCALE * (float) telling, usual, 2 * usual);
    }

    private static void paint(Item<?> item, Box tile, boolean selected, int texture) {
        Paint.fill(tile, selected ? Theme.SELECTED : Widgets.shade(Theme.CONTROL));
        Box picture = tile.rows(tile.top(), tile.top() + tile.width()).inset(Theme.em(0.15f), Theme.em(0.15f));
        if (texture == PENDING) {
            Icon icon = Objects.requireNonNullElse(item.icon(), Icon.PICTURE);
            Font.TITLE.use(() -> Paint.centre(picture, Theme.FAINT, icon.glyph()));
        } else {
            ImGui.getWindowDrawList()
                    .addImage(texture, picture.left(), picture.top(), picture.right(), picture.bottom());
        }
        Box caption = tile.rows(picture.bottom(), tile.bottom() - Theme.em(0.15f));
        Font.SMALL.use(() -> Paint.centre(caption, selected ? Theme.TEXT : Theme.MUTED, item.label()));
        if (selected) {
            Paint.outline(tile, Theme.ACCENT);
        }
        Widgets.tooltip(item.remark().isEmpty() ? item.label() : item.label() + "\n" + item.remark());
    }
}
