package maquette.tools.mask;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import maquette.api.character.Recipe;
import maquette.api.editor.Command;
import maquette.api.editor.Commands;
import maquette.api.editor.Editor;
import maquette.api.editor.Icon;
import maquette.api.editor.Mode;
import maquette.api.editor.Session;
import maquette.api.editor.Subject;
import maquette.api.mask.Mask;
import maquette.api.mask.Masks;
import maquette.api.mask.Parameter;
import maquette.api.omnipoint.OmniPoints;
import maquette.states.Scope;
import maquette.states.StateStack;
import maquette.tools.brush.Brush;
import maquette.tools.brush.Brushing;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;

/** A selected mask: it is shown on the body, and its behaviours are those that its parameters call for. */
@Component(
        service = {Mode.class, Commands.class},
        property = "service.ranking:Integer=30")
public final class MaskMode implements Mode<MaskMode.Selected>, Commands {
    private final Masks masks;
    private final OmniPoints omniPoints;
    private final Brush brush;

    /** The state is entered anew for another type of mask, but not for other values. */
    public record Selected(Subject.MaskPlace place, String type) {}

    @Activate
    public MaskMode(@Reference Masks masks, @Reference OmniPoints omniPoints, @Reference Brush brush) {
        this.masks = masks;
        this.omniPoints = omniPoints;
        this.brush = brush;
    }

    @Override
    public String name() {
        return "Mask";
    }

    @Override
    public Optional<Selected> subject(Session session) {
        return session.selection()
                .get(Subject.MaskPlace.class)
                .flatMap(place ->
                        new Core(session.character(), place).mask().map(core -> new Selected(place, core.type())));
    }

    @Override
    public void enter(Scope scope, Session session, Selected selected) {
        var core = new Core(session.character(), selected.place);
        List<Parameter> parameters = masks.types().stream()
                .filter(type -> type.name().equals(selected.type))
                .flatMap(type -> type.parameters().stream())
                .toList();
        // Paint on a material is judged in its own colours.
        boolean colouring = selected.place.material().isPresent()
                && Core.first(parameters, Parameter.Kind.STROKES).isPresent();
        new Tinting(session, masks, selected.place, scope.stack(), !colouring).declare(scope);
        StateStack behaviours = scope.stack();
        Core.first(parameters, Parameter.Kind.STROKES)
                .ifPresentOrElse(
                        strokes -> behaviours.push(
                                new Brushing(session, omniPoints, brush, new Daubing(core, strokes, brush))),
                        () -> behaviours.push(new Adjusting(session, core, parameters)));
        if (Core.first(parameters, Parameter.Kind.POINT).isPresent()) {
            behaviours.push(new Placing(session, omniPoints, core, parameters));
        }
    }

    @Override
    public List<Command> of(Editor editor) {
        return editor.session().map(MaskMode::of).orElse(List.of());
    }

    private static List<Command> of(Session session) {
        Recipe recipe = session.character().recipe();
        Optional<Subject.LayerMask> bare = session.selection()
                .get(Subject.Layer.class)
                .filter(layer -> layer.isIn(recipe))
                .map(layer -> new Subject.LayerMask(layer.index()))
                .filter(place -> !place.isIn(recipe));
        List<Command> commands = new ArrayList<>();
        commands.add(Command.of(
                        "Tools",
                        "Paint a mask for the layer",
                        () -> bare.ifPresent(place -> {
                            session.character().edit("Paint a mask", place.with(recipe, Mask.of("painted")));
                            session.selection().set(place);
                        }))
                .with(Icon.BRUSH)
                .enabledIf(bare.isPresent()));
        for (int index = 0; index < recipe.layers().size(); index++) {
            var place = new Subject.LayerMask(index);
            if (place.isIn(recipe)) {
                commands.add(Command.of(
                        "Tools/Select",
                        "Mask of " + recipe.layers().get(index).shape(),
                        () -> session.selection().set(place)));
            }
        }
        return commands;
    }
}
