package maquette.pages.commands;

import static maquette.api.NotRunning.required;
import static org.osgi.service.component.annotations.ReferenceCardinality.OPTIONAL;
import static org.osgi.service.component.annotations.ReferencePolicyOption.GREEDY;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import maquette.api.character.Part;
import maquette.api.character.Recipe;
import maquette.api.content.Blob;
import maquette.api.content.Content;
import maquette.api.editor.Command;
import maquette.api.editor.Commands;
import maquette.api.editor.Editing;
import maquette.api.editor.Editor;
import maquette.api.editor.Icon;
import maquette.api.editor.Preferences;
import maquette.api.editor.Session;
import maquette.api.files.FileName;
import maquette.api.generator.Rigger;
import maquette.mesh.Figure;
import maquette.pages.kit.Providers;
import maquette.pages.subjects.Entry;
import maquette.pages.subjects.Feature;
import maquette.pages.thumbnails.Studio;
import org.jspecify.annotations.Nullable;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;

/** What is done to the selection or to the whole character, with no file. */
@Component
public final class CharacterCommands implements Commands {
    private static final String MENU = "Character";

    private final Providers providers;

    @Reference(cardinality = OPTIONAL, policyOption = GREEDY)
    private volatile @Nullable Rigger rigger;

    @Activate
    public CharacterCommands(@Reference Providers providers) {
        this.providers = providers;
    }

    @Override
    public List<Command> of(Editor editor) {
        return editor.session().map(this::of).orElse(List.of());
    }

    private List<Command> of(Session session) {
        Preferences preferences = session.editor().preferences();
        boolean thumbnails = preferences.flag(Studio.WANTED, true);
        Recipe recipe = session.character().recipe();
        Optional<Entry<?>> entry = session.selection()
                .get()
                .filter(subject -> subject.isIn(recipe))
                .flatMap(Entry::of);
        return List.of(
                Command.of("Edit", "Duplicate", () -> entry.ifPresent(selected -> selected.duplicate(session)))
                        .with(Icon.DUPLICATE)
                        .on("Ctrl+D")
                        .enabledIf(entry.filter(selected -> selected.shelf().repeats())
                                .isPresent()),
                Command.of("Edit", "Remove", () -> entry.ifPresent(selected -> selected.remove(session)))
                        .with(Icon.REMOVE)
                        .on("Delete")
                        .enabledIf(entry.isPresent()),
                Command.of(
                                MENU,
                                "Match the humanoid bones",
                                () -> session.selection().set(new Feature.Bones()))
                        .with(Icon.BONE),
                Command.of(MENU, "Auto-rig", () -> rig(session))
                        .with(Icon.SPARKLE)
                        .enabledIf(recipe.parts().size() == 1
                                && session.figure().skeleton().boneCount() == 0),
                Command.of("Window", "Draw thumbnails", () -> preferences.set(Studio.WANTED, !thumbnails))
                        .tickedIf(thumbnails));
    }

    private void rig(Session session) {
        Editing character = session.character();
        Consumer<String> notes = session.editor()::note;
        Part part = character.recipe().parts().getFirst();
        session.editor()
                .start(
                        "Rigging",
                        _ -> {
                            Figure rigged = required(rigger, "generator").rig(providers.decode(part.content()), notes);
                            var name = new FileName(new FileName(part.content().name()).stem() + ".glb");
                            return new Content.Embedded(
                                    name.path(), new Blob(providers.files().encode(rigged, name, notes)));
                        },
                        content -> character.revise(
                                "Auto-rig",
                                recipe -> providers
                                        .characters()
                                        .withParts(
                                                recipe,
                                                recipe.withPart(Part.of(part.slot(), content))
                                                        .parts())));
    }
}
