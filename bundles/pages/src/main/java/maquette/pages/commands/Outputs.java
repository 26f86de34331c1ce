package maquette.pages.commands;

import static maquette.api.NotRunning.required;
import static org.osgi.service.component.annotations.ReferenceCardinality.OPTIONAL;
import static org.osgi.service.component.annotations.ReferencePolicyOption.GREEDY;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import maquette.api.character.Evaluation;
import maquette.api.character.Recipe;
import maquette.api.deform.Deformation;
import maquette.api.editor.Command;
import maquette.api.editor.Commands;
import maquette.api.editor.Editor;
import maquette.api.editor.FileRequest;
import maquette.api.editor.Icon;
import maquette.api.editor.Session;
import maquette.api.files.FileName;
import maquette.api.morphmap.MorphMapBaker;
import maquette.api.morphmap.MorphMapFolders;
import maquette.api.texture.Templates;
import maquette.mesh.Figure;
import maquette.mesh.Pose;
import maquette.mesh.Shape;
import maquette.mesh.Transform;
import maquette.pages.kit.Dialogs;
import maquette.pages.kit.Fields;
import maquette.pages.kit.Names;
import maquette.pages.kit.Providers;
import maquette.pages.kit.Words;
import maquette.widgets.Item;
import maquette.widgets.Row;
import org.jspecify.annotations.Nullable;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;

/** Writes what is not the rigged character: a statue, UV templates, morph maps and colour schemes. */
@Component
public final class Outputs implements Commands {
    public static final String POSE = "Export this pose…";
    public static final String TEMPLATES = "Export UV templates…";
    public static final String BAKE = "Bake morph maps…";

    private static final String MENU = "File/Export";

    private final Providers providers;
    private final Dialogs dialogs;
    private final Deformation deformation;
    private MorphMapBaker.Settings baking = new MorphMapBaker.Settings(MorphMapBaker.Settings.USUAL, false);
    private Optional<String> baked = Optional.empty();

    @Reference(cardinality = OPTIONAL, policyOption = GREEDY)
    private volatile @Nullable MorphMapBaker baker;

    @Reference(cardinality = OPTIONAL, policyOption = GREEDY)
    private volatile @Nullable MorphMapFolders folders;

    @Activate
    public Outputs(@Reference Providers providers, @Reference Dialogs dialogs, @Reference Deformation deformation) {
        this.providers = providers;
        this.dialogs = dialogs;
        this.deformation = deformation;
    }

    /** A name for a file of another kind, beside the character's own and never that very file. */
    public static Path beside(Session session, String extension) {
        Path file = session.character().file();
        var name = new FileName(file.toString());
        return file.resolveSibling(name.stem() + (name.extension().equals(extension) ? "-export." : ".") + extension);
    }

    @Override
    public List<Command> of(Editor editor) {
        return editor.session()
                .map(session -> List.of(
                        Command.of(MENU, POSE, () -> pose(session)).with(Icon.POSE),
                        Command.of(MENU, TEMPLATES, () -> templates(session)).with(Icon.BRUSH),
                        Command.of(MENU, BAKE, () -> askToBake(session))
                                .with(Icon.GRID)
                                .enabledIf(!session.character()
                                        .evaluation()
                                        .shapes()
                                        .isEmpty()),
                        Command.of(MENU, "Save the colour scheme…", () -> scheme(session))
                                .with(Icon.COLOUR)))
                .orElse(List.of());
    }

    private void pose(Session session) {
        Evaluation evaluation = session.character().evaluation();
        Figure shown = session.figure();
        List<Transform> joints = IntStream.range(0, shown.skeleton().size())
                .mapToObj(session.pose()::local)
                .toList();
        float[] weights = session.pose().weights().clone();
        int steps = session.character().recipe().mush();
        List<String> extensions = Stream.concat(Stream.of("glb"), providers.files().exportable().stream())
                .distinct()
                .toList();
        write(session, FileRequest.save("Export this pose", extensions, beside(session, "glb")), file -> {
            Figure figure = evaluation.live().baked().withTuftsAsMeshes();
            var pose = new Pose(figure);
            IntStream.range(0, joints.size()).forEach(joint -> pose.setJoint(joint, joints.get(joint)));
            IntStream.range(0, weights.length).forEach(shape -> pose.setShape(shape, weights[shape]));
            providers
                    .files()
                    .save(
                            deformation.snapshot(deformation.bind(figure, steps), pose, null),
                            file,
                            session.editor()::note);
        });
    }

    private void templates(Session session) {
        Recipe recipe = session.character().recipe();
        List<String> materials = Names.materials(session.figure());
        write(session, FileRequest.folder("A folder for the model and its templates"), folder -> {
            var templates = new Templates(providers.files(), providers.textures());
            templates.write(providers.characters().evaluator(), recipe, materials, folder, session.editor()::note);
        });
    }

    private void scheme(Session session) {
        Recipe recipe = session.character().recipe();
        write(
                session,
                FileRequest.save("Save the colour scheme, for a pack", List.of("json"), beside(session, "json")),
                file -> providers.files().write(file, providers.characters().scheme(recipe)));
    }

    private void askToBake(Session session) {
        baked = Optional.empty();
        Function<Optional<String>, String> label =
                shape -> shape.map(Words::caption).orElse("All");
        List<Optional<String>> shapes = Stream.concat(
                        Stream.of(baked),
                        session.character().evaluation().shapes().stream().map(Optional::of))
                .toList();
        Runnable rows = () -> {
            Row.of("Shape", "What to bake.")
                    .choice(label.apply(baked), () -> Item.all(shapes, label), shape -> baked = shape);
            Fields.size(
                    Row.of("Size", "Along each side of the layout."),
                    baking.size(),
                    "",
                    List.of(256, 512, 1024, 2048, 4096),
                    size -> baking = new MorphMapBaker.Settings(size, baking.packed()));
            Row.of("Packed", "Crops each image to what it moves, as suits a pack or a game.")
                    .flag(baking.packed(), on -> baking = new MorphMapBaker.Settings(baking.size(), on));
        };
        dialogs.show(new Dialogs.Form(
                "Bake morph maps",
                "Shapes become images, which fit every mesh of the same UV layout.",
                rows,
                "Choose a folder",
                () -> bake(session, baked, baking)));
    }

    private void bake(Session session, Optional<String> only, MorphMapBaker.Settings settings) {
        Recipe recipe = session.character().recipe();
        String name = new FileName(session.character().file().toString()).stem();
        Consumer<String> notes = session.editor()::note;
        write(session, FileRequest.folder("A folder for the morph maps"), folder -> {
            Figure figure = providers.characters().evaluator().unshaped(recipe, notes);
            List<Shape> shapes = figure.shapes().stream()
                    .filter(shape -> only.map(shape.name()::equals).orElse(true))
                    .toList();
            required(folders, "morphmap")
                    .write(
                            required(baker, "morphmap").bake(name, figure.withShapes(shapes), settings, notes),
                            folder,
                            notes);
        });
    }

    private static void write(Session session, FileRequest request, Consumer<Path> work) {
        Editor editor = session.editor();
        editor.choose(
                request,
                path -> editor.start(
                        "Writing " + path.getFileName(),
                        _ -> {
                            work.accept(path);
                            return path;
                        },
                        _ -> editor.tell("Wrote " + path)));
    }
}
