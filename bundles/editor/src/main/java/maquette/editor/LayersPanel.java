package maquette.editor;

import static org.osgi.service.component.annotations.ReferenceCardinality.OPTIONAL;
import static org.osgi.service.component.annotations.ReferencePolicyOption.GREEDY;

import imgui.ImGui;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import maquette.api.character.Recipe;
import maquette.api.character.ShapeLayer;
import maquette.api.editor.Editing;
import maquette.api.editor.Panel;
import maquette.api.editor.Session;
import maquette.api.files.FigureFiles;
import maquette.api.mask.Masks;
import org.jspecify.annotations.Nullable;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;

/** The character's stack of layers, lowest first: a slider each, and the settings of one. */
@Component(property = "service.ranking:Integer=15")
public final class LayersPanel implements Panel {
    private static final int NO_LAYER = -1;
    private static final String NONE = "None";

    private final FigureFiles files;
    private int unfolded = NO_LAYER;

    @Reference(cardinality = OPTIONAL, policyOption = GREEDY)
    private volatile @Nullable Masks masks;

    @Activate
    public LayersPanel(@Reference FigureFiles files) {
        this.files = files;
    }

    @Override
    public String title() {
        return "Layers";
    }

    @Override
    public Place place() {
        return Place.SIDE;
    }

    @Override
    public void draw(Session session) {
        Editing character = session.character();
        for (int index = 0; index < character.recipe().layers().size(); index++) {
            ImGui.pushID(index);
            drawLayer(session, index);
            ImGui.popID();
        }
        List<String> shapes = character.evaluation().shapes();
        ImGui.beginDisabled(shapes.isEmpty());
        Widgets.choice("add", ImGui.getContentRegionAvailX(), "Add a layer…", shapes, -1)
                .ifPresent(picked -> {
                    unfolded = character.recipe().layers().size();
                    character.edit(character.recipe().withLayer(ShapeLayer.of(shapes.get(picked), 1)));
                });
        ImGui.endDisabled();
    }

    private void drawLayer(Session session, int index) {
        Editing character = session.character();
        Recipe recipe = character.recipe();
        ShapeLayer layer = recipe.layers().get(index);
        Consumer<ShapeLayer> change = changed -> character.edit(recipe.withLayer(index, changed));
        String problem = character.evaluation().skipped().get(index);

        if (Widgets.fold("fold", index == unfolded)) {
            unfolded = index == unfolded ? NO_LAYER : index;
        }
        ImGui.sameLine(0, Theme.em(0.25f));
        float[] strength = {layer.strength()};
        if (Widgets.slider("strength", layer.shape(), strength, layer.opposite() == null ? 0 : -1, 1, "%.2f")) {
            change.accept(layer.withStrength(Math.clamp(strength[0], -ShapesPanel.STRONGEST, ShapesPanel.STRONGEST)));
        }
        ImGui.indent(Theme.em(0.6f));
        if (problem != null) {
            Widgets.paragraph(Theme.ERROR, "Left out: " + problem);
        }
        if (index == unfolded) {
            drawSettings(session, layer, change);
            drawButtons(character, index);
            ImGui.spacing();
        }
        ImGui.unindent(Theme.em(0.6f));
    }

    private void drawSettings(Session session, ShapeLayer layer, Consumer<ShapeLayer> change) {
        Editing character = session.character();
        Form.choice("Blend", layer.blend(), blend -> change.accept(layer.withBlend(blend)));
        Form.choice("Side", layer.side(), side -> change.accept(layer.withSide(side)));
        List<String> shapes = new ArrayList<>(character.evaluation().shapes());
        shapes.addFirst(NONE);
        Form.choice("Opposite", Objects.requireNonNullElse(layer.opposite(), NONE), shapes)
                .ifPresent(picked -> change.accept(layer.withOpposite(picked == 0 ? null : shapes.get(picked))));
        if (character.recipe().expressions().stream().anyMatch(layer::uses)) {
            Form.flag("Still animatable", layer.staysAnimatable(), on -> change.accept(layer.withStaysAnimatable(on)));
        }
        Masks service = masks;
        if (service != null) {
            new MaskForm(service, files, character.evaluation().shaped().base(), session::complain)
                    .draw("Mask", layer.mask(), mask -> change.accept(layer.withMask(mask)));
        }
    }

    private void drawButtons(Editing character, int index) {
        drawMove("Up", character, index, index - 1);
        ImGui.sameLine();
        drawMove("Down", character, index, index + 1);
        Widgets.alignRight(Widgets.buttonWidth("Remove"));
        if (ImGui.button("Remove")) {
            character.edit(character.recipe().withoutLayer(index));
            unfolded = NO_LAYER;
        }
    }

    private void drawMove(String label, Editing character, int from, int to) {
        List<ShapeLayer> layers = new ArrayList<>(character.recipe().layers());
        ImGui.beginDisabled(to < 0 || to >= layers.size());
        if (ImGui.button(label)) {
            Collections.swap(layers, from, to);
            character.edit(character.recipe().withLayers(layers));
            unfolded = to;
        }
        ImGui.endDisabled();
    }
}
