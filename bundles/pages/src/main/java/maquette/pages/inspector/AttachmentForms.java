package maquette.pages.inspector;

import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.Stream;
import maquette.api.attach.Fluff;
import maquette.api.attach.Prop;
import maquette.api.character.Recipe;
import maquette.api.character.Slot;
import maquette.api.content.Catalogue;
import maquette.api.content.PartName;
import maquette.api.editor.Session;
import maquette.api.motion.Swing;
import maquette.api.omnipoint.Name;
import maquette.api.omnipoint.OmniPoint;
import maquette.api.omnipoint.Triple;
import maquette.api.wardrobe.Garment;
import maquette.mesh.Figure;
import maquette.mesh.Spring;
import maquette.pages.kit.Fields;
import maquette.pages.kit.Names;
import maquette.pages.kit.Providers;
import maquette.pages.kit.Words;
import maquette.pages.subjects.Entry;
import maquette.pages.subjects.EntryMask;
import maquette.widgets.Item;
import maquette.widgets.Quantity;
import maquette.widgets.Row;
import maquette.widgets.Slider;

/** The properties of garments, props, fluff and springs. */
public record AttachmentForms(Providers providers, Session session) {
    /** The names that a swinging surface may have. */
    public static List<Item<String>> surfaces(Figure figure) {
        return Item.all(
                Stream.concat(Names.materials(figure).stream(), Names.meshes(figure).stream())
                        .distinct()
                        .toList(),
                name -> name);
    }

    void drawGarment(Entry<Garment> entry) {
        Recipe recipe = session.character().recipe();
        Garment garment = entry.item(recipe);
        Fields.advice("The arrows put it over or under other clothes.");
        // A base mesh calls its garments by their kind alone.
        List<String> names = List.of(
                garment.name(),
                PartName.of(garment.content()).map(PartName::kind).orElse(garment.name()));
        for (String material : Names.materials(session.figure(), mesh -> names.contains(mesh.name()))) {
            CharacterForm.drawColour(session, Words.caption(material), material);
        }
        Row.of("Slot", "Another garment for the same slot takes this one's place.")
                .text(garment.slot(), "", slot -> {
                    if (!slot.isBlank()
                            && new Slot(Catalogue.GARMENTS, slot)
                                    .content(recipe)
                                    .isEmpty()) {
                        entry.editor(session).accept(garment.withSlot(slot));
                    }
                });
        CharacterForm.drawSource(garment.content());
    }

    void drawProp(Entry<Prop> entry) {
        Prop prop = entry.item(session.character().recipe());
        Consumer<Prop> change = entry.editor(session);
        Slider.draw(
                Quantity.of("Scale", "Its size.", Fields.PERCENT, 0.1f, 3, 1).typed(Prop.LEAST_SCALE, Prop.MOST_SCALE),
                prop.scale(),
                scale -> change.accept(prop.withScale(scale)));
        Consumer<Triple> turn = degrees -> change.accept(prop.withTurn(degrees));
        Row.of("Turn", "Degrees about the socket's X, Y and Z. Drag a number, or double-click to type it.")
                .resetting(prop.turn(), Triple.ZERO, turn)
                .vector(prop.turn(), 0.5f, turn);
        OmniPoint socket = prop.socket();
        String help = "What holds it. Reset leaves that to the model.";
        if (socket == null) {
            Row.of("Socket", help)
                    .choice(
                            "The model's own",
                            () -> Item.all(Names.bones(session.figure().skeleton()), name -> name),
                            joint ->
                                    change.accept(prop.withSocket(new OmniPoint.AtJoint(Name.of(joint), Triple.ZERO))));
        } else {
            new PointForm(providers, session)
                    .draw(
                            new Row("Socket", help, () -> change.accept(prop.withSocket(null))),
                            socket,
                            point -> change.accept(prop.withSocket(point)));
        }
        Row.of("Snap", "Moves it to the nearest place on the skin or the clothes, which it then rides.")
                .flag(prop.snap(), on -> change.accept(prop.withSnap(on)));
        Row.of("Name", "What an export calls it.")
                .text(prop.name(), "", name -> change.accept(prop.withName(name.isBlank() ? prop.name() : name)));
        CharacterForm.drawSource(prop.content());
    }

    void drawFluff(Entry<Fluff> entry) {
        Fluff fluff = entry.item(session.character().recipe());
        Fluff usual = Fluff.of(fluff.kind());
        Consumer<Fluff> change = entry.editor(session);
        Row.of("Kind", "What grows.").choice(fluff.kind(), kind -> change.accept(fluff.withKind(kind)));
        new MaskForm(providers, session)
                .field(
                        "Mask",
                        new EntryMask<>(entry, EntryMask.FLUFF),
                        true,
                        mask -> change.accept(fluff.withMask(mask)));
        Slider.draw(
                Quantity.of("Length", "Of each tuft.", Quantity.Unit.CENTIMETRES, 0.005f, 0.25f, usual.length())
                        .typed(Fluff.SHORTEST, Fluff.LONGEST),
                fluff.length(),
                length -> change.accept(fluff.withLength(length)));
        Slider.draw(
                Quantity.of("Density", "Tufts on a square metre.", Quantity.Unit.WHOLE, 0, 8000, usual.density())
                        .typed(0, Fluff.MOST_DENSITY),
                fluff.density(),
                density -> change.accept(fluff.withDensity(density)));
        Fields.share(
                "Lift",
                "From lying flat to standing on end.",
                usual.lift(),
                fluff.lift(),
                lift -> change.accept(fluff.withLift(lift)));
        Fields.direction(
                "Combed",
                "The way that the tufts lie.",
                fluff.direction(),
                direction -> change.accept(fluff.withDirection(direction)));
        Fields.count(
                "Seed",
                "Another number gives another scattering.",
                0,
                100,
                0,
                fluff.seed(),
                seed -> change.accept(fluff.withSeed(seed)));
    }

    void drawSwing(Entry<Swing> entry) {
        Swing swing = entry.item(session.character().recipe());
        Consumer<Swing> change = entry.editor(session);
        Figure figure = session.figure();
        switch (swing) {
            case Swing.Joints(String joint, float rigidity, float damping) ->
                Row.of("Joint", "It swings, with all that hang from it.")
                        .choice(
                                joint,
                                () -> Item.all(Names.bones(figure.skeleton()), name -> name),
                                picked -> change.accept(new Swing.Joints(picked, rigidity, damping)));
            case Swing.Surface(var mesh, var mask, float rigidity, float damping) -> {
                Row.of("Surface", "The mesh or material that swings. With no mask, it is held along its top.")
                        .choice(
                                Objects.requireNonNullElse(mesh, "All"),
                                () -> surfaces(figure),
                                picked -> change.accept(new Swing.Surface(picked, mask, rigidity, damping)));
                new MaskForm(providers, session)
                        .field(
                                "Mask",
                                new EntryMask<>(entry, EntryMask.SWING),
                                mesh != null,
                                changed -> change.accept(new Swing.Surface(mesh, changed, rigidity, damping)));
            }
        }
        Fields.share(
                "Rigidity",
                "From limp to stiff.",
                Spring.USUAL_RIGIDITY,
                swing.rigidity(),
                rigidity -> change.accept(tuned(swing, rigidity, swing.damping())));
        Fields.share(
                "Damping",
                "How soon it comes to rest.",
                Spring.USUAL_DAMPING,
                swing.damping(),
                damping -> change.accept(tuned(swing, swing.rigidity(), damping)));
    }

    private static Swing tuned(Swing swing, float rigidity, float damping) {
        return switch (swing) {
            case Swing.Joints joints -> new Swing.Joints(joints.joint(), rigidity, damping);
            case Swing.Surface surface -> new Swing.Surface(surface.mesh(), surface.mask(), rigidity, damping);
        };
    }
}
