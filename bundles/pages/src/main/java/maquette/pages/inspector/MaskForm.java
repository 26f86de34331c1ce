package maquette.pages.inspector;

import imgui.ImGui;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import maquette.api.content.Content;
import maquette.api.editor.Editing;
import maquette.api.editor.Icon;
import maquette.api.editor.Session;
import maquette.api.editor.Subject;
import maquette.api.mask.Mask;
import maquette.api.mask.MaskType;
import maquette.api.mask.Parameter;
import maquette.api.mask.Stroke;
import maquette.api.mask.Value;
import maquette.api.omnipoint.OmniPoint;
import maquette.api.omnipoint.Triple;
import maquette.pages.commands.Pictures;
import maquette.pages.kit.Fields;
import maquette.pages.kit.Providers;
import maquette.pages.subjects.Entry;
import maquette.pages.subjects.InnerMask;
import maquette.widgets.Item;
import maquette.widgets.Picker;
import maquette.widgets.Quantity;
import maquette.widgets.Row;
import maquette.widgets.Slider;
import maquette.widgets.Theme;
import maquette.widgets.Widgets;
import org.jspecify.annotations.Nullable;

/** The controls of a mask of any type, made from the type's description of its parameters. */
record MaskForm(Providers providers, Session session) {
    /** Parameters do not describe themselves, so the common names are explained here. */
    private static final Map<String, String> HELP = Map.ofEntries(
            Map.entry("centre", "Where its middle is."),
            Map.entry("point", "A place that the edge goes through."),
            Map.entry("radius", "How far it reaches."),
            Map.entry("falloff", "The share of the radius over which it fades."),
            Map.entry("softness", "How gradual its edges are."),
            Map.entry("direction", "The way that it faces."),
            Map.entry("size", "How large each mark is."),
            Map.entry("cover", "The share of the surface that the marks take."),
            Map.entry("wildness", "How irregular the marks are."),
            Map.entry("noise", "How far the edge strays."),
            Map.entry("seed", "Another number gives another arrangement."),
            Map.entry("descendants", "Whether the joints that hang from it count too."),
            Map.entry("rank", "Which joint is meant, where several have the name."),
            Map.entry("optional", "Whether a figure that lacks the region is no error."),
            Map.entry("through", "Whether it also reaches surfaces that face away."),
            Map.entry("mode", "How its masks are combined or mirrored."),
            Map.entry("picture", "White is inside the mask, and black outside."));

    /** The view of a selected mask. */
    void draw(Subject.MaskPlace place) {
        Editing character = session.character();
        Mask mask = place.mask(character.recipe()).orElseThrow();
        Consumer<Mask> change = changed -> {
            if (place.isIn(character.recipe())) {
                character.edit(place.with(character.recipe(), changed));
            }
        };
        InnerMask.ownerOf(place).ifPresent(owner -> {
            String name = Entry.of(owner)
                    .map(entry -> entry.describe(character.recipe()).label())
                    .orElse("its owner");
            if (Widgets.row("Back", Icon.CHEVRON_LEFT, "to " + name, false)) {
                session.selection().set(owner);
            }
        });
        Row.of("Mask", "Its type. Invert, Mirror, Blur and Combine take in the mask that is there.")
                .choice(label(mask), () -> Item.all(providers.masks().types(), MaskType.Description::label), type -> {
                    if (!type.name().equals(mask.type())) {
                        change.accept(fresh(type, mask));
                    }
                });
        parameters(mask, place, change);
    }

    /** A row that picks the type of a mask, with a button that selects it. A new mask is selected at once. */
    void field(String label, Subject.MaskPlace place, boolean optional, Consumer<@Nullable Mask> change) {
        Mask mask = place.mask(session.character().recipe()).orElse(null);
        Row row = Row.of(label, "Where it applies. With none, everywhere.");
        row.begin();
        Picker.field(
                label,
                mask == null ? "None" : label(mask),
                mask == null ? Widgets.FILL : -ImGui.getFrameHeight(),
                () -> types(optional),
                type -> {
                    if (mask == null || !type.map(MaskType.Description::name).equals(Optional.of(mask.type()))) {
                        change.accept(type.map(chosen -> fresh(chosen, mask)).orElse(null));
                    }
                    type.ifPresent(_ -> session.selection().set(place));
                });
        Widgets.tooltip(row.help());
        if (mask != null && Inspector.button("Edit " + label.toLowerCase(Locale.ROOT), Icon.EDIT, true)) {
            session.selection().set(place);
        }
    }

    /** @param place null for a mask that cannot be selected, whose inner masks are then not offered */
    void parameters(Mask mask, Subject.@Nullable MaskPlace place, Consumer<Mask> change) {
        description(mask)
                .ifPresentOrElse(
                        type -> type.parameters().forEach(parameter -> {
                            if (parameter.kind().holder() != Value.Nested.class) {
                                draw(
                                        parameter,
                                        mask.parameters().getOrDefault(parameter.name(), parameter.standard()),
                                        value -> change.accept(mask.with(parameter.name(), value)));
                            } else if (place != null) {
                                drawInner(mask, place, parameter, change);
                            }
                        }),
                        () -> Widgets.paragraph(Theme.ERROR, "No installed bundle has this type of mask."));
    }

    /** Fills in what has no default. A type that works on other masks takes in the one that it replaces. */
    Mask fresh(MaskType.Description type, @Nullable Mask replaced) {
        Mask mask = Mask.of(type.name());
        for (Parameter parameter : type.parameters()) {
            Value value = switch (parameter.kind()) {
                case POINT ->
                    parameter.standard() == null ? new Value.Point(new PointForm(providers, session).front()) : null;
                case JOINT, REGION ->
                    providers.masks().choices(parameter, session.figure()).stream()
                            .findFirst()
                            .map(Value.Text::new)
                            .orElse(null);
                case MASK -> parameter.standard() == null ? new Value.Nested(List.of(inner(replaced))) : null;
                case MASKS -> replaced == null ? null : new Value.Nested(List.of(replaced));
                default -> null;
            };
            mask = value == null ? mask : mask.with(parameter.name(), value);
        }
        return mask;
    }

    /** Where there is no mask to take in, a ball on the chest shows what the outer one does. */
    private Mask inner(@Nullable Mask replaced) {
        Mask ball = Mask.of("radial");
        return replaced != null
                ? replaced
                : description(ball).map(type -> fresh(type, null)).orElse(ball);
    }

    /** @param value absent or of the wrong kind, if the user has yet to give one */
    private void draw(Parameter parameter, @Nullable Value value, Consumer<Value> change) {
        String label = parameter.label();
        String help = HELP.getOrDefault(
                parameter.name(), label + ": " + parameter.kind().phrase() + ".");
        Value standard = parameter.standard();
        Row row = standard == null || value == null
                ? Row.of(label, help)
                : Row.of(label, help).resetting(value, standard, change);
        switch (parameter.kind()) {
            case NUMBER, WHOLE, LENGTH ->
                Slider.draw(
                        Quantity.of(parameter, help),
                        value instanceof Value.Amount(float amount) ? amount : parameter.min(),
                        amount -> change.accept(new Value.Amount(amount)));
            case FLAG ->
                row.flag(value instanceof Value.Flag(boolean on) && on, on -> change.accept(new Value.Flag(on)));
            case CHOICE, JOINT, REGION ->
                row.choice(
                        value instanceof Value.Text(String text) ? text : "",
                        () -> Item.all(providers.masks().choices(parameter, session.figure()), name -> name),
                        picked -> change.accept(new Value.Text(picked)));
            case DIRECTION ->
                Fields.direction(
                        label,
                        help,
                        value instanceof Value.Vector(Triple vector) ? vector : Triple.ZERO,
                        vector -> change.accept(new Value.Vector(vector)));
            case POINT ->
                new PointForm(providers, session)
                        .draw(
                                row,
                                value instanceof Value.Point(OmniPoint point)
                                        ? point
                                        : new OmniPoint.InWorld(Triple.ZERO),
                                point -> change.accept(new Value.Point(point)));
            case PICTURE ->
                new Pictures(providers, session)
                        .draw(
                                row,
                                value instanceof Value.Picture(Content picture) ? picture : null,
                                true,
                                picture -> change.accept(new Value.Picture(picture)));
            case STROKES ->
                row.reading(Integer.toString(value instanceof Value.Strokes(List<Stroke> all) ? all.size() : 0));
            case MASK, MASKS -> throw new IllegalArgumentException("an inner mask needs a place");
        }
    }

    /** A list ends with an empty place, which adds to it. */
    private void drawInner(Mask mask, Subject.MaskPlace place, Parameter parameter, Consumer<Mask> change) {
        boolean single = parameter.kind() == Parameter.Kind.MASK;
        int places = single ? 1 : InnerMask.of(mask, parameter.name()).size() + 1;
        for (int index = 0; index < places; index++) {
            var inner = new InnerMask(place, parameter.name(), index);
            field(
                    single ? "Inner mask" : "Mask " + (index + 1),
                    inner,
                    !single,
                    changed -> change.accept(inner.put(mask, changed)));
        }
    }

    private List<Item<Optional<MaskType.Description>>> types(boolean optional) {
        List<Item<Optional<MaskType.Description>>> types = new ArrayList<>();
        if (optional) {
            types.add(Item.of(Optional.empty(), "None"));
        }
        providers.masks().types().forEach(type -> types.add(Item.of(Optional.of(type), type.label())));
        return types;
    }

    private String label(Mask mask) {
        return description(mask).map(MaskType.Description::label).orElse(mask.type());
    }

    private Optional<MaskType.Description> description(Mask mask) {
        return providers.masks().types().stream()
                .filter(type -> type.name().equals(mask.type()))
                .findFirst();
    }
}
