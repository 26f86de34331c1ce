package maquette.widgets;

import imgui.ImGui;
import imgui.flag.ImGuiColorEditFlags;
import imgui.type.ImString;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.function.Supplier;
import maquette.api.editor.Box;
import maquette.api.editor.Icon;
import maquette.api.omnipoint.Triple;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/**
 * A property with its name at the left and its control at the right. For a number, see {@link Slider}.
 *
 * @param help a sentence for the tooltip
 * @param reset what the button beside the name does, or null while there is nothing to reset
 */
public record Row(String label, String help, @Nullable Runnable reset) {
    private static final float LABEL_SHARE = 0.38f;
    private static final int LONGEST_TEXT = 4096;

    public static Row of(String label, String help) {
        return new Row(label, help, null);
    }

    /** Offers to go back to a standard value while the present one differs. */
    public <T> Row resetting(T value, T standard, Consumer<T> change) {
        return new Row(label, help, value.equals(standard) ? null : () -> change.accept(standard));
    }

    /** Writes the name, and leaves the cursor where the control goes. */
    public void begin() {
        Box name = Paint.nextItem(Math.round(LABEL_SHARE * ImGui.getContentRegionAvailX()), ImGui.getFrameHeight());
        float textEnd = name.right() - (reset == null ? 0 : Theme.em(1.1f));
        Paint.left(name.between(name.left(), textEnd), Theme.MUTED, label);
        ImGui.dummy(name.width(), name.height());
        Widgets.tooltip(help.isEmpty() ? label : help);
        if (reset != null) {
            Box button = name.between(textEnd, name.right());
            if (Widgets.area(label + "/Reset", button)) {
                Controls.touch("Reset " + label);
                reset.run();
            }
            Paint.centre(button, ImGui.isItemHovered() ? Theme.TEXT : Theme.FAINT, Icon.RESET.glyph());
            Widgets.tooltip("Reset");
        }
        ImGui.sameLine();
        ImGui.setNextItemWidth(Widgets.FILL);
    }

    /** A value that can only be read. */
    public void reading(String value) {
        begin();
        Box box = Paint.nextItem(Widgets.FILL, ImGui.getFrameHeight());
        ImGui.dummy(box.width(), box.height());
        Paint.right(box, Theme.TEXT, value);
        end();
    }

    public void flag(boolean on, Consumer<Boolean> change) {
        begin();
        Box box = Paint.nextItem(Theme.em(2), ImGui.getFrameHeight());
        boolean pressed = Widgets.area(label, box);
        Box track = box.inset(0, Theme.em(0.25f));
        float radius = track.height() / 2;
        Paint.fill(track, on ? Theme.ACCENT : Widgets.shade(Theme.HOVERED), radius);
        float knob = on ? track.right() - radius : track.left() + radius;
        Box disc = track.between(knob - radius, knob + radius).inset(Theme.em(0.15f), Theme.em(0.15f));
        Paint.fill(disc, on ? Theme.GROUND : Theme.MUTED, radius);
        Widgets.tooltip(help);
        if (pressed) {
            change.accept(!on);
        }
    }

    /** A reference, which need not be among the items. */
    public <T> void choice(String shown, Supplier<List<Item<T>>> items, Consumer<T> picked) {
        begin();
        Picker.field(label, shown, Widgets.FILL, items, picked);
        Widgets.tooltip(help);
    }

    public void choice(String shown, List<String> names, Consumer<String> picked) {
        choice(shown, () -> Item.all(names, name -> name), picked);
    }

    public <E extends Enum<E>> void choice(E current, Consumer<E> picked) {
        List<E> values = List.of(current.getDeclaringClass().getEnumConstants());
        choice(caption(current), () -> Item.all(values, Row::caption), picked);
    }

    /** Tells of the text as it is typed. */
    public void text(String value, String prompt, Consumer<String> change) {
        begin();
        var typed = new ImString(value, LONGEST_TEXT);
        boolean changed = ImGui.inputTextWithHint(Controls.id(label), prompt, typed);
        end();
        if (changed) {
            change.accept(typed.get());
        }
    }

    /** Three numbers to drag or, with a double click, to type. */
    public void vector(Triple value, float perPixel, Consumer<Triple> change) {
        begin();
        float[] axes = {value.x(), value.y(), value.z()};
        boolean changed = ImGui.dragFloat3(Controls.id(label), axes, perPixel, 0, 0, perPixel < 0.1f ? "%.3f" : "%.1f");
        end();
        if (changed && new Vector3f(axes).isFinite()) {
            change.accept(new Triple(axes[0], axes[1], axes[2]));
        }
    }

    /** A swatch that opens a colour picker. Channels are sRGB, from 0 to 1. */
    public void colour(Triple value, Consumer<Triple> change) {
        begin();
        Box box = Paint.nextItem(Widgets.FILL, ImGui.getFrameHeight());
        if (Widgets.area(label, box)) {
            ImGui.openPopup(Controls.id(label));
        }
        Paint.fill(box, ImGui.colorConvertFloat4ToU32(value.x(), value.y(), value.z(), 1));
        Widgets.tooltip(help);
        if (ImGui.beginPopup(Controls.id(label))) {
            float[] channels = {value.x(), value.y(), value.z()};
            ImGui.setNextItemWidth(Theme.em(14));
            int flags =
                    ImGuiColorEditFlags.NoSidePreview | ImGuiColorEditFlags.DisplayHex | ImGuiColorEditFlags.NoOptions;
            boolean changed = ImGui.colorPicker3("##colour", channels, flags);
            Controls.mark(label + "/Picker");
            Widgets.closeOnEscape();
            ImGui.endPopup();
            if (changed) {
                Controls.touch(label);
                change.accept(new Triple(channels[0], channels[1], channels[2]));
            }
        }
    }

    /** A constant's name as a person writes it. */
    public static String caption(Enum<?> choice) {
        return choice.name().charAt(0)
                + choice.name().substring(1).toLowerCase(Locale.ROOT).replace('_', ' ');
    }

    private void end() {
        Controls.mark(label);
        Widgets.tooltip(help);
    }
}
