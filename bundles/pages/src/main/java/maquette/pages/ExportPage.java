package maquette.pages;

import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import maquette.api.character.Evaluation;
import maquette.api.character.Recipe;
import maquette.api.editor.Command;
import maquette.api.editor.Commands;
import maquette.api.editor.Editor;
import maquette.api.editor.FileRequest;
import maquette.api.editor.Icon;
import maquette.api.editor.Panel;
import maquette.api.editor.Session;
import maquette.api.export.ExportOptions;
import maquette.api.export.Exports;
import maquette.api.export.Profile;
import maquette.api.files.FileName;
import maquette.pages.commands.Casting;
import maquette.pages.commands.Outputs;
import maquette.pages.kit.Dialogs;
import maquette.pages.kit.Fields;
import maquette.pages.kit.Providers;
import maquette.widgets.Font;
import maquette.widgets.Item;
import maquette.widgets.Messages;
import maquette.widgets.Row;
import maquette.widgets.Tabs;
import maquette.widgets.Theme;
import maquette.widgets.Widgets;
import org.jspecify.annotations.Nullable;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;

/** Writes the character for a game. The usual case is one button; every option is under it. */
@Component(
        service = {Panel.class, Commands.class},
        property = "service.ranking:Integer=40")
public final class ExportPage extends Page implements Commands {
    /** The preference by which others, such as the tutorial, learn of an export. */
    private static final String LAST = "export.last";

    private static final String USUAL_FORMAT = "glb";
    private static final String VRM = "vrm";
    private static final Map<String, String> FORMATS = Map.of(
            USUAL_FORMAT,
            "glTF, one file",
            "gltf",
            "glTF, with side files",
            "fbx",
            "FBX",
            VRM,
            "VRM avatar",
            "obj",
            "OBJ, no animation",
            "dae",
            "COLLADA",
            "cfg",
            "Cal3D");

    private final Providers providers;
    private final Exports exports;
    private final Dialogs dialogs;
    private final ExportForm form = new ExportForm();
    private String format = USUAL_FORMAT;
    private @Nullable Report report;

    /** What the last export wrote, and what it had to say. */
    private record Report(Path file, List<String> notes) {}

    @Activate
    public ExportPage(@Reference Providers providers, @Reference Exports exports, @Reference Dialogs dialogs) {
        super("Export", Icon.EXPORT);
        this.providers = providers;
        this.exports = exports;
        this.dialogs = dialogs;
    }

    @Override
    public List<Command> of(Editor editor) {
        return editor.session()
                .map(session -> List.of(
                        Command.of("File/Export", "Export…", () -> browse(session))
                                .with(Icon.EXPORT)
                                .on("Ctrl+E"),
                        Command.of(
                                        "File/Export",
                                        "Export a crowd…",
                                        () -> new Casting(providers, dialogs, editor).crowd(format, writer()))
                                .with(Icon.DICE)))
                .orElse(List.of());
    }

    @Override
    public void draw(Session session) {
        if (Widgets.mainButton("Export…", Icon.EXPORT, Widgets.FILL)) {
            browse(session);
        }
        Widgets.tooltip("Asks for a name, and writes the file in the background.");
        draw(
                session,
                new Tabs()
                        .add("File", () -> drawFile(session))
                        .add("Mesh", () -> form.drawMesh(session))
                        .add("Motion", () -> form.drawMotion(session))
                        .add("Licence", () -> form.drawLicence(format.equals(VRM))));
    }

    private void drawFile(Session session) {
        group("Made for", this::drawProfiles);
        Row.of("Format", "The kind of file. glTF suits nearly every engine.")
                .choice(
                        title(format),
                        () -> providers.files().exportable().stream()
                                .map(extension -> new Item<>(extension, title(extension), null, "." + extension))
                                .toList(),
                        this::setFormat);
        Report last = report;
        if (last != null) {
            group("Last export", () -> {
                Widgets.paragraph(Theme.TEXT, Icon.CHECK.glyph() + "  " + last.file.getFileName());
                Fields.advice(String.valueOf(last.file.getParent()));
                last.notes.forEach(note -> Font.SMALL.use(() -> Widgets.paragraph(Theme.ACCENT, note)));
            });
        }
        group("Other files", () -> {
            Fields.command(
                    session.editor(),
                    Outputs.POSE,
                    "Writes the surface as it stands now, with no rig: for printing, or as a statue.");
            Fields.command(
                    session.editor(),
                    Outputs.TEMPLATES,
                    "Writes the model and its UV layouts, to paint in another program.");
            Fields.command(
                    session.editor(), Outputs.BAKE, "Writes shapes as images, which fit any mesh of the same layout.");
            Fields.command(session.editor(), "Export a crowd…", "Writes many random characters with these options.");
        });
    }

    private void drawProfiles() {
        List<Item<Optional<Profile>>> profiles =
                new ArrayList<>(List.of(new Item<>(Optional.empty(), "Any engine", null, "Keeps the rig as it is.")));
        Stream.of(Profile.values())
                .forEach(profile -> profiles.add(new Item<>(
                        Optional.of(profile),
                        profile.title(),
                        null,
                        "Gives the skeleton the names and the rest pose that " + profile.title() + " expects.")));
        Widgets.chips(profiles, Optional.ofNullable(form.options().profile())::equals, profile -> {
            setFormat(profile.equals(Optional.of(Profile.VRM)) ? VRM : format.equals(VRM) ? USUAL_FORMAT : format);
            form.change(draft -> draft.profile = profile.orElse(null));
        });
    }

    /** The VRM format and its profile go together. */
    private void setFormat(String extension) {
        format = extension;
        form.change(draft -> draft.profile =
                extension.equals(VRM) ? Profile.VRM : draft.profile == Profile.VRM ? null : draft.profile);
    }

    private void browse(Session session) {
        Editor editor = session.editor();
        List<String> extensions = Stream.concat(Stream.of(format), providers.files().exportable().stream())
                .distinct()
                .toList();
        editor.choose(FileRequest.save("Export the character", extensions, Outputs.beside(session, format)), file -> {
            setFormat(new FileName(file.toString()).extension());
            Recipe recipe = session.character().recipe();
            Casting.Writer writer = writer();
            editor.start(
                    "Exporting " + file.getFileName(),
                    progress -> new Report(file, writer.write(recipe, file, progress)),
                    done -> {
                        report = done;
                        editor.preferences().set(LAST, Instant.now());
                        editor.preferences().set("tab.Export", "File");
                        editor.tell("Exported " + file.getFileName()
                                + (done.notes.isEmpty() ? "" : ". The Export page has notes on it."));
                    });
        });
    }

    /** Writes with the options as they stand now. */
    private Casting.Writer writer() {
        ExportOptions options = form.options();
        boolean second = form.isSecondLookAlone();
        return (recipe, file, progress) -> {
            Recipe chosen = second ? recipe.withLooks(recipe.looks().secondOnly()) : recipe;
            Evaluation evaluation = providers.characters().evaluator().evaluate(chosen);
            List<String> notes = Collections.synchronizedList(new ArrayList<>(evaluation.problems()));
            exports.save(chosen, evaluation, options, file, notes::add, fraction -> progress.report((float) fraction));
            return notes.stream().map(Messages::forWindow).toList();
        };
    }

    private static String title(String extension) {
        return FORMATS.getOrDefault(extension, extension.toUpperCase(Locale.ROOT));
    }
}
