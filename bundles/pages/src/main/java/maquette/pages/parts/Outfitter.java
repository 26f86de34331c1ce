package maquette.pages.parts;

import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.UnaryOperator;
import java.util.random.RandomGenerator;
import maquette.api.NotRunning;
import maquette.api.character.Part;
import maquette.api.character.Recipe;
import maquette.api.character.ShapeLayer;
import maquette.api.character.Slot;
import maquette.api.content.PartName;
import maquette.api.editor.Session;
import maquette.api.generator.Generator;
import maquette.pages.kit.Memo;
import maquette.pages.kit.Providers;
import maquette.pages.kit.Words;
import maquette.pages.shapes.Dials;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;

/** Makes the slow changes: other parts, other clothes, another species or another plan. */
@Component(service = Outfitter.class)
public final class Outfitter {
    private static final long MOST_SEED = 1_000_000;

    private final Providers providers;
    private final Memo<Rack> rack = new Memo<>();
    private final Memo<Dials> dials = new Memo<>();

    @Activate
    public Outfitter(@Reference Providers providers) {
        this.providers = providers;
    }

    public Rack rack() {
        return rack.get(providers.catalogue().revision(), () -> Rack.of(providers.catalogue()));
    }

    public Dials dials(Session session) {
        List<String> shapes = session.character().evaluation().shapes();
        List<String> expressions = session.character().recipe().expressions();
        Optional<Generator> generator = providers.generator();
        return dials.get(
                List.of(shapes, expressions, generator.isPresent()),
                () -> Dials.of(
                        shapes,
                        expressions,
                        type -> generator
                                .map(service -> service.companions(type))
                                .orElse(Map.of())));
    }

    public List<String> species() {
        return providers
                .generator()
                .map(generator -> generator.choices(Generator.SPECIES))
                .orElse(List.of());
    }

    /** The species that a character's head, or its whole body, is named for. */
    public Optional<String> species(Recipe recipe) {
        return recipe.parts().stream()
                .filter(part -> part.slot().equals("head") || part.slot().equals(Part.BODY))
                .flatMap(part -> PartName.of(part.content()).stream())
                .map(PartName::kind)
                .filter(species()::contains)
                .findFirst();
    }

    /** The character that stands for a species. */
    public Recipe specimen(String species) {
        return draw(
                Map.of(Generator.SPECIES, species),
                Generator.FIRST_SEED + species().indexOf(species));
    }

    public void wear(Session session, Article article) {
        change(session, Words.caption(article.name().title()), article::putOn);
    }

    public void takeOff(Session session, String kind, String slot) {
        change(session, "No " + slot, new Slot(kind, slot)::emptied);
    }

    public void become(Session session, String species) {
        change(
                session,
                Words.caption(species),
                recipe -> mixed(recipe, specimen(species), EnumSet.of(Aspect.SPECIES, Aspect.COLOUR)));
    }

    /** A figure that the generator knows nothing of has its own sliders drawn. */
    public void randomise(Session session, Set<Aspect> taken) {
        Dials sliders = dials(session);
        change(session, "Randomise", recipe -> {
            RandomGenerator dice = ThreadLocalRandom.current();
            Optional<String> species = species(recipe);
            if (species.isEmpty()) {
                return sliders.shuffled(
                        recipe, zone -> taken.contains(zone.isOfFace() ? Aspect.FACE : Aspect.BODY), dice);
            }
            boolean stays = !taken.contains(Aspect.SPECIES) || !Slot.isAssembled(recipe);
            return mixed(
                    recipe,
                    draw(stays ? Map.of(Generator.SPECIES, species.get()) : Map.of(), dice.nextLong(MOST_SEED)),
                    taken);
        });
    }

    public void replan(Session session, String setting, String value) {
        session.editor().tell("Sculpting the body anew. It takes some seconds.");
        session.character().revise(Words.caption(setting), recipe -> {
            Map<String, String> plan = new HashMap<>(plan(recipe));
            plan.put(setting, value);
            return fitted(recipe, recipe, plan);
        });
    }

    /** It may take the time of many frames. */
    public Map<String, String> plan(Recipe recipe) {
        return providers.generator().map(generator -> generator.plan(recipe)).orElse(Map.of());
    }

    /** The built-in clips, acted out for the body as it now is. */
    public Recipe rehearsed(Recipe recipe) {
        return providers
                .generator()
                .map(generator -> generator.withFittedClips(recipe))
                .orElse(recipe);
    }

    private void change(Session session, String step, UnaryOperator<Recipe> change) {
        session.character().revise(step, recipe -> fitted(recipe, rack().matched(change.apply(recipe)), plan(recipe)));
    }

    /** Sculpts for the plan, carries masks over to other parts, and acts the clips out again if they call for it. */
    private Recipe fitted(Recipe old, Recipe changed, Map<String, String> plan) {
        Recipe planned = providers
                .generator()
                .filter(_ -> !plan.isEmpty() && Slot.isAssembled(changed))
                .map(generator -> generator.withPlan(changed, plan))
                .orElse(changed);
        Recipe carried = planned.parts().equals(old.parts())
                ? planned
                : providers.characters().withParts(planned.withParts(old.parts()), planned.parts());
        return actor(carried).equals(actor(old)) ? carried : rehearsed(carried);
    }

    private static List<?> actor(Recipe recipe) {
        return List.of(
                recipe.parts().stream().filter(part -> !part.worn()).toList(),
                recipe.layers().stream().map(ShapeLayer::strength).toList(),
                recipe.attachments().contents().toList());
    }

    /** Bodies of different makes share nothing, so one simply takes the other's place. */
    private static Recipe mixed(Recipe own, Recipe other, Set<Aspect> taken) {
        return Slot.isAssembled(own) == Slot.isAssembled(other) ? Aspect.mixed(own, other, taken) : other;
    }

    private Recipe draw(Map<String, String> settings, long seed) {
        return providers
                .generator()
                .orElseThrow(() -> new NotRunning("generator"))
                .characters(settings, false)
                .apply(seed);
    }
}
