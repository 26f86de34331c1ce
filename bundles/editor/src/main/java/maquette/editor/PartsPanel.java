package maquette.editor;

import java.util.ArrayList;
import java.util.List;
import maquette.api.character.Characters;
import maquette.api.character.Part;
import maquette.api.content.Catalogue;
import maquette.api.content.Content;
import maquette.api.content.PartName;
import maquette.api.editor.Editing;
import maquette.api.editor.Panel;
import maquette.api.editor.Session;
import maquette.api.files.FileName;
import maquette.api.generator.Generator;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;

/** A choice of the packs' parts for each slot, and of their colour schemes. */
@Component(property = "service.ranking:Integer=17")
public final class PartsPanel implements Panel {
    private static final String NONE = "none";

    private final Catalogue catalogue;
    private final Characters characters;
    private final Generator generator;

    @Activate
    public PartsPanel(
            @Reference Catalogue catalogue, @Reference Characters characters, @Reference Generator generator) {
        this.catalogue = catalogue;
        this.characters = characters;
        this.generator = generator;
    }

    @Override
    public String title() {
        return "Parts";
    }

    @Override
    public Place place() {
        return Place.SIDE;
    }

    @Override
    public boolean appliesTo(Session session) {
        return Rack.serves(session.character().recipe().parts());
    }

    @Override
    public void draw(Session session) {
        Editing character = session.character();
        List<Content.Packed> schemes = catalogue.items(Catalogue.SCHEMES);
        Form.choice(
                        "colours",
                        "Choose…",
                        schemes.stream()
                                .map(item -> new FileName(item.name()).stem())
                                .toList())
                .ifPresent(picked -> character.edit(characters.withScheme(character.recipe(), schemes.get(picked))));
        var rack = new Rack(character.recipe().parts(), catalogue.items(Catalogue.PARTS));
        rack.choices().forEach((slot, names) -> drawSlot(character, rack, slot, names));
    }

    private void drawSlot(Editing character, Rack rack, String slot, List<PartName> names) {
        List<String> kinds = new ArrayList<>(names.stream().map(PartName::kind).toList());
        if (kinds.size() < 2) {
            return;
        }
        if (rack.isWorn(slot)) {
            kinds.add(NONE);
        }
        Form.choice(slot, rack.in(slot).map(PartName::kind).orElse(NONE), kinds).ifPresent(picked -> {
            List<Part> parts = picked < names.size() ? rack.with(names.get(picked)) : rack.without(slot);
            character.edit(generator.withFittedClips(characters.withParts(character.recipe(), parts)));
        });
    }
}
