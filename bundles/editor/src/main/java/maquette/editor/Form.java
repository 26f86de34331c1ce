package maquette.editor;

import imgui.ImGui;
import java.util.List;
import java.util.Locale;
import java.util.OptionalInt;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Rows of a name and a control. Each tells a listener of what the user has just changed. */
final class Form {
    private static final float CONTROL_EMS = 11;

    private Form() {}

    /** Writes the name, and leaves the cursor where the control goes. */
    static void row(String name) {
        ImGui.alignTextToFramePadding();
        Widgets.text(Theme.MUTED, name);
        Widgets.alignRight(Theme.em(CONTROL_EMS));
        ImGui.setNextItemWidth(Theme.em(CONTROL_EMS));
    }

    /** @param shown need not be among the choices */
    static OptionalInt choice(String name, String shown, List<String> choices) {
        row(name);
        return Widgets.choice(name, Theme.em(CONTROL_EMS), shown, choices, choices.indexOf(shown));
    }

    static <E extends Enum<E>> void choice(String name, E current, Consumer<E> listener) {
        E[] choices = current.getDeclaringClass().getEnumConstants();
        choice(name, label(current), Stream.of(choices).map(Form::label).toList())
                .ifPresent(picked -> listener.accept(choices[picked]));
    }

    static void flag(String name, boolean on, Consumer<Boolean> listener) {
        row(name);
        if (ImGui.checkbox("##" + name, on)) {
            listener.accept(!on);
        }
    }

    static String label(Enum<?> choice) {
        return choice.name().charAt(0)
                + choice.name().substring(1).toLowerCase(Locale.ROOT).replace('_', ' ');
    }
}
