package maquette.pages.inspector;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import maquette.api.character.Colour;
import maquette.api.character.Evaluation;
import maquette.api.character.Part;
import maquette.api.character.Recipe;
import maquette.api.content.Catalogue;
import maquette.api.content.Content;
import maquette.api.content.PartName;
import maquette.api.editor.Editing;
import maquette.api.editor.Icon;
import maquette.api.editor.Session;
import maquette.api.morphmap.MorphMaps;
import maquette.api.motion.Swing;
import maquette.api.omnipoint.Name;
import maquette.api.texture.Fill;
import maquette.api.texture.Link;
import maquette.api.texture.Looks;
import maquette.api.texture.TextureLayer;
import maquette.mesh.Bounds;
import maquette.mesh.Figure;
import maquette.mesh.Joint;
import maquette.mesh.Material;
import maquette.mesh.Mesh;
import maquette.mesh.Skeleton;
import maquette.mesh.Spring;
import maquette.pages.kit.Fields;
import maquette.pages.kit.Providers;
import maquette.pages.kit.Words;
import maquette.pages.parts.Outfitter;
import maquette.pages.subjects.Coats;
import maquette.pages.subjects.Shelves;
import maquette.widgets.Font;
import maquette.widgets.Item;
import maquette.widgets.Messages;
import maquette.widgets.Quantity;
import maquette.widgets.Row;
import maquette.widgets.Slider;
import maquette.widgets.Theme;
import maquette.widgets.Widgets;

/** The properties of the whole character, and of its parts, materials and joints. */
public record CharacterForm(Providers providers, Session session) {
    private static final List<Integer> TEXTURE_SIZES = List.of(Looks.UNTEXTURED, 256, 512, 1024, 2048, 4096, 8192);
    private static final Colour CLAY = new Colour(0.6f, 0.6f, 0.6f);

    /** Reset leaves the body at the size that its shapes give it. */
    public static void drawHeight(Session session) {
        Editing character = session.character();
        Evaluation evaluation = character.evaluation();
        Float set = character.recipe().height();
        float own = set != null
                ? set / evaluation.scale()
                : Bounds.of(evaluation.shaped().positions()).extent().y();
        Quantity height = Quantity.of(
                        "Height",
                        "From the soles to the top of the bare body.",
                        Quantity.Unit.METRES,
                        0.5f,
                        3,
                        Math.round(100 * own) / 100f)
                .typed(Recipe.SHORTEST, Recipe.TALLEST);
        Slider.draw(
                height,
                set != null ? set : height.standard(),
                metres -> character.edit(character.recipe().withHeight(Math.max(metres, Recipe.SHORTEST))));
    }

    public static void drawTextureSize(Session session) {
        Editing character = session.character();
        Looks looks = character.recipe().looks();
        Consumer<Integer> change = size -> character.edit(character.recipe().withLooks(looks.withSize(size)));
        Fields.size(
                Row.of("Textures", "The size of the largest texture. With none, plain colours go into the vertices.")
                        .resetting(looks.size(), Looks.USUAL, change),
                looks.size(),
                "Vertex colours",
                TEXTURE_SIZES,
                change);
    }

    public static void drawColour(Session session, String label, String material) {
        Editing character = session.character();
        Recipe recipe = character.recipe();
        Runnable forget = () -> {
            var colours = new HashMap<>(recipe.colours());
            colours.remove(material);
            character.edit(recipe.withColours(colours));
        };
        Colour set = recipe.colours().get(material);
        Fields.colour(
                new Row(label, "The colour under any texture layers.", set == null ? null : forget),
                set != null ? set : ownColour(session.figure(), material),
                colour -> character.edit(recipe.withColour(material, colour)));
    }

    static void drawSource(Content content) {
        Row.of("From", content.toString())
                .reading(content instanceof Content.Packed packed ? "The pack " + packed.pack() : content.name());
    }

    void draw() {
        Figure figure = session.figure();
        int triangles = figure.meshes().stream()
                .filter(mesh -> !mesh.hidden())
                .mapToInt(Mesh::triangleCount)
                .sum();
        Fields.advice("Select something in the Outliner to see its properties.");
        Row.of("Triangles", "What a game draws, without fluff.").reading(String.format(Locale.ROOT, "%,d", triangles));
        session.character()
                .evaluation()
                .problems()
                .forEach(problem -> Font.SMALL.use(() -> Widgets.paragraph(Theme.ERROR, Messages.forWindow(problem))));
        Editing character = session.character();
        for (Link link : character.recipe().looks().links()) {
            Row.of("Follow link", "Reloads " + link.picture() + " whenever " + link.file() + " changes.")
                    .flag(
                            link.followed(),
                            on -> character.edit(character
                                    .recipe()
                                    .withLooks(character
                                            .recipe()
                                            .looks()
                                            .withLink(new Link(link.picture(), link.file(), on)))));
            Fields.advice(link.file().toString());
        }
        Fields.adder("Add from a pack", "Adds a pack's morph maps or clips.", this::packItems, Runnable::run);
    }

    void drawPart(Outfitter outfitter, String slot) {
        Recipe recipe = session.character().recipe();
        Part part = recipe.parts().stream()
                .filter(one -> one.slot().equals(slot))
                .findFirst()
                .orElseThrow();
        Inspector.title(Icon.PUZZLE, Words.caption(slot), 1);
        if (Inspector.button("Remove", Icon.REMOVE, part.worn())) {
            outfitter.takeOff(session, Catalogue.PARTS, slot);
        }
        Row.of("Kind", "The part that fills this slot.")
                .choice(
                        Words.caption(PartName.of(part.content())
                                .map(PartName::kind)
                                .orElse(part.content().name())),
                        () -> Item.all(
                                outfitter.rack().offers(recipe).getOrDefault(slot, List.of()),
                                article -> Words.caption(article.name().kind())),
                        article -> outfitter.wear(session, article));
        drawSource(part.content());
    }

    void drawMaterial(String name) {
        Inspector.title(Icon.COLOUR, Words.caption(name), 0);
        drawColour(session, "Colour", name);
        var coats = new Coats(false, name);
        if (Fields.button("Add a texture layer", Icon.ADD, "A layer also sets roughness, metal, glow and relief.")) {
            Colour colour =
                    session.character().recipe().colours().getOrDefault(name, ownColour(session.figure(), name));
            coats.add(session, "Add a texture layer", TextureLayer.of(new Fill.Solid(colour)));
        }
    }

    void drawJoint(String name) {
        Skeleton skeleton = session.figure().skeleton();
        Inspector.title(Icon.BONE, name, 0);
        Name.of(name).joint(skeleton).stream().mapToObj(skeleton::joint).forEach(joint -> {
            Row.of("Parent", "The joint that it hangs from.")
                    .reading(
                            joint.parent() == Joint.NO_PARENT
                                    ? "None"
                                    : skeleton.joint(joint.parent()).name());
            Spring spring = joint.spring();
            if (Fields.button(
                    spring == null ? "Make it swing" : "Change its swing",
                    Icon.LOOP,
                    "Gives this joint, and all that hang from it, a spring.")) {
                Shelves.SWINGS.add(
                        session,
                        "Swing " + name,
                        spring == null
                                ? new Swing.Joints(name, Spring.USUAL_RIGIDITY, Spring.USUAL_DAMPING)
                                : new Swing.Joints(name, spring.rigidity(), spring.damping()));
            }
        });
    }

    private List<Item<Runnable>> packItems() {
        List<Item<Runnable>> items = new ArrayList<>();
        for (Content.Packed maps : providers.catalogue().items(Catalogue.MAPS)) {
            items.add(new Item<>(
                    () -> Shelves.MAPS.add(session, "Add morph maps", new MorphMaps.Packed(maps)),
                    Words.caption(maps),
                    Icon.GRID,
                    "maps, " + maps.pack()));
        }
        for (Content.Packed clips : providers.catalogue().items(Catalogue.CLIPS)) {
            items.add(new Item<>(
                    () -> Shelves.RETARGETED_CLIPS.add(session, "Add clips", clips),
                    Words.caption(clips),
                    Icon.WALK,
                    "clips, " + clips.pack()));
        }
        return items;
    }

    private static Colour ownColour(Figure figure, String name) {
        return figure.materials().stream()
                .filter(material -> material.name().equals(name))
                .map(Material::baseColour)
                .map(base ->
                        new Colour(Math.clamp(base.x(), 0, 1), Math.clamp(base.y(), 0, 1), Math.clamp(base.z(), 0, 1)))
                .findFirst()
                .orElse(CLAY);
    }
}
