package maquette.tools.pose;

import imgui.ImGui;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import maquette.api.character.Recipe;
import maquette.api.content.Catalogue;
import maquette.api.content.Content;
import maquette.api.deform.Deformation;
import maquette.api.editor.Command;
import maquette.api.editor.Editing;
import maquette.api.editor.Icon;
import maquette.api.editor.Panel;
import maquette.api.editor.Session;
import maquette.api.editor.Settings;
import maquette.api.editor.Thumbnails;
import maquette.api.files.FileName;
import maquette.api.motion.KeptPose;
import maquette.widgets.Controls;
import maquette.widgets.Gallery;
import maquette.widgets.Item;
import maquette.widgets.Picker;
import maquette.widgets.Row;
import maquette.widgets.Widgets;
import org.jspecify.annotations.Nullable;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;
import org.osgi.service.component.annotations.ReferenceCardinality;

/** The character's clips and poses, and what can be done with them. */
@Component(property = "service.ranking:Integer=50")
public final class PosePage implements Panel {
    static final String TITLE = "Pose";
    static final String REST = "Rest pose";

    private static final float TILE_EMS = 4.6f;

    private final PoseCommands commands;
    private final Deformation deformation;
    private final Catalogue catalogue;

    /** The last that were of a recipe and its own evaluation, which lags it. */
    private final Map<String, Still> stills = new HashMap<>();

    @Reference(cardinality = ReferenceCardinality.OPTIONAL)
    private volatile @Nullable Thumbnails thumbnails;

    @Activate
    public PosePage(
            @Reference PoseCommands commands, @Reference Deformation deformation, @Reference Catalogue catalogue) {
        this.commands = commands;
        this.deformation = deformation;
        this.catalogue = catalogue;
    }

    @Override
    public String title() {
        return TITLE;
    }

    @Override
    public Panel.Place place() {
        return Panel.Place.PAGE;
    }

    @Override
    public Icon icon() {
        return Icon.POSE;
    }

    @Override
    public void draw(Session session) {
        var poses = new Poses(session);
        List<Command> offered = commands.of(session);
        if (!session.status().rebinding()) {
            stills.clear();
        }
        drawButtons(offered.subList(0, offered.size() - 1));
        poses.current()
                .ifPresentOrElse(
                        pose -> Row.of("Name", "The pose is exported as a clip of this name.")
                                .text(pose.name(), "", name -> poses.rename(pose, name)),
                        () -> Row.of("Name", "Drag a hand or a foot in the picture to make a pose of your own.")
                                .reading(session.shownClip()));
        if (Widgets.section("Clips")) {
            drawGallery(session, "Clips", names(session, true).toList());
        }
        if (Widgets.section("Poses")) {
            Stream<String> own = poses.all().reversed().stream().map(KeptPose::name);
            drawGallery(
                    session,
                    "Poses",
                    Stream.of(own, Stream.of(Settings.NO_CLIP), names(session, false))
                            .flatMap(some -> some)
                            .distinct()
                            .toList());
        }
        drawButton(offered.getLast(), Widgets.FILL);
        drawPacked(session);
        drawAdded(session);
    }

    private static Stream<String> names(Session session, boolean moving) {
        return session.clips().entrySet().stream()
                .filter(clip -> moving == (clip.getValue().duration() > 0))
                .map(Map.Entry::getKey);
    }

    private static void drawButtons(List<Command> commands) {
        float half = (ImGui.getContentRegionAvailX() - ImGui.getStyle().getItemSpacingX()) / 2;
        for (int index = 0; index < commands.size(); index++) {
            if (index % 2 == 1) {
                ImGui.sameLine();
            }
            drawButton(commands.get(index), half);
        }
    }

    private void drawGallery(Session session, String name, List<String> clips) {
        List<Item<String>> items = clips.stream()
                .map(clip -> new Item<>(clip, clip.isEmpty() ? REST : clip, Icon.POSE, ""))
                .toList();
        Controls.within(
                name,
                () -> Gallery.draw(
                        items,
                        TILE_EMS,
                        session.shownClip()::equals,
                        clip -> texture(session, clip),
                        clip -> session.change(
                                session.settings().withClip(clip).withTime(0).withPlaying(true))));
    }

    private int texture(Session session, String clip) {
        if (!session.status().rebinding()) {
            Editing character = session.character();
            stills.put(
                    clip,
                    new Still(
                            character.recipe(),
                            clip,
                            character.evaluation().live(),
                            Optional.ofNullable(session.clips().get(clip)),
                            deformation));
        }
        Still still = stills.get(clip);
        Thumbnails drawn = thumbnails;
        return still == null || drawn == null ? Gallery.PENDING : drawn.texture(still);
    }

    private void drawPacked(Session session) {
        boolean pressed = Widgets.button("Add clips from a pack", Icon.PACK, Widgets.FILL);
        Picker.under(
                "Packed clips",
                pressed,
                "",
                () -> catalogue.items(Catalogue.CLIPS).stream()
                        .map(item -> new Item<>(item, new FileName(item.name()).stem(), Icon.MOVIE, item.pack()))
                        .toList(),
                item -> PoseCommands.addClips(session, item));
    }

    /** The files that clips were added from, which can be taken away again. */
    private static void drawAdded(Session session) {
        Recipe recipe = session.character().recipe();
        for (Content file : recipe.movement().clips()) {
            if (Widgets.button("Remove " + file.name(), Icon.REMOVE, Widgets.FILL)) {
                List<Content> left = recipe.movement().clips().stream()
                        .filter(other -> !other.equals(file))
                        .toList();
                session.character().edit(recipe.withMovement(recipe.movement().withClips(left)));
            }
        }
    }

    private static void drawButton(Command command, float width) {
        ImGui.beginDisabled(!command.enabled());
        if (Widgets.button(command.label().replace("…", ""), command.icon(), width)) {
            command.action().run();
        }
        ImGui.endDisabled();
    }
}
