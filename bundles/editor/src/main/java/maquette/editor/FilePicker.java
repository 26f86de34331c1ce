package maquette.editor;

import static org.lwjgl.glfw.GLFW.GLFW_KEY_ENTER;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_KP_ENTER;

import imgui.ImGui;
import imgui.type.ImString;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;
import maquette.api.character.Characters;
import maquette.api.files.FileName;
import org.jspecify.annotations.Nullable;

/** A dialog that walks folders, or takes a typed path. It is drawn in the window, so it needs no desktop's toolkit. */
final class FilePicker {
    private static final Dialog DIALOG = new Dialog("files", 36, 28);
    private static final String SAVE = "Save";
    private static final String CANCEL = "Cancel";
    private static final int LONGEST_PATH = 4096;

    private final Workspace workspace;
    private final ImString typed = new ImString(LONGEST_PATH);
    private Path folder = Path.of("").toAbsolutePath();
    private List<Entry> entries = List.of();
    private String remark = "";
    private @Nullable Path replacing;
    private boolean saving;
    private boolean wanted;
    private boolean refocus;

    private record Entry(Path path, String label, boolean folder) {
        static Entry of(Path path) {
            boolean folder = Files.isDirectory(path);
            return new Entry(path, path.getFileName() + (folder ? File.separator : ""), folder);
        }
    }

    FilePicker(Workspace workspace) {
        this.workspace = workspace;
    }

    void show() {
        show(false);
    }

    /** Saves a character to its own file, and asks where to put an imported figure. */
    void save() {
        workspace
                .document()
                .map(Workspace.Document::file)
                .filter(Characters::isCharacter)
                .ifPresentOrElse(workspace::save, this::saveAs);
    }

    void saveAs() {
        workspace.document().ifPresent(open -> {
            show(true);
            typed.set(new FileName(open.file().toString()).stem() + "." + Characters.EXTENSION);
        });
    }

    boolean isShown() {
        return wanted || DIALOG.isOpen();
    }

    void draw() {
        if (wanted) {
            DIALOG.open();
            wanted = false;
        }
        DIALOG.draw(() -> {
            drawContents();
            Widgets.closeOnEscape();
        });
    }

    private void show(boolean saving) {
        this.saving = saving;
        wanted = true;
        replacing = null;
        typed.clear();
        enter(workspace
                .document()
                .map(open -> open.file().toAbsolutePath().getParent())
                .orElse(folder));
    }

    private void drawContents() {
        Font.HEADING.use(() -> ImGui.textUnformatted(saving ? "Save the character" : "Open a figure"));
        Widgets.text(Theme.MUTED, folder.toString());
        if (refocus) {
            ImGui.setKeyboardFocusHere();
            refocus = false;
        }
        ImGui.setNextItemWidth(Widgets.FILL);
        ImGui.inputTextWithHint("##path", "Type a path and press Enter", typed);
        if (ImGui.isItemDeactivated()
                && (ImGui.isKeyPressed(GLFW_KEY_ENTER) || ImGui.isKeyPressed(GLFW_KEY_KP_ENTER))) {
            pickTyped();
        }
        ImGui.beginChild(folder.toString(), 0, -ImGui.getFrameHeightWithSpacing());
        Path clicked = null;
        for (int index = 0; index < entries.size(); index++) {
            if (Widgets.row(index, entries.get(index).label, false)) {
                clicked = entries.get(index).path;
            }
        }
        ImGui.endChild();
        if (clicked != null) {
            pick(clicked);
        }
        ImGui.alignTextToFramePadding();
        Widgets.text(Theme.MUTED, remark);
        Widgets.alignRight(Widgets.buttonWidth(CANCEL) + (saving ? Theme.em(5) : 0));
        if (ImGui.button(CANCEL)) {
            ImGui.closeCurrentPopup();
        }
        if (saving) {
            ImGui.sameLine();
            if (Widgets.mainButton(SAVE, Widgets.FILL, 0)) {
                pickTyped();
            }
        }
    }

    private void pickTyped() {
        try {
            Path path = folder.resolve(typed.get()).normalize();
            if (Files.isDirectory(path)) {
                typed.clear();
            }
            pick(path);
        } catch (InvalidPathException e) {
            remark = "That is not a path: " + e.getReason();
        }
    }

    private void pick(Path path) {
        if (Files.isDirectory(path)) {
            enter(path);
        } else if (saving) {
            saveTo(
                    Characters.isCharacter(path)
                            ? path
                            : path.resolveSibling(path.getFileName() + "." + Characters.EXTENSION));
        } else {
            workspace.open(path);
            ImGui.closeCurrentPopup();
        }
    }

    /** Replacing a file takes a second pick. */
    private void saveTo(Path file) {
        if (Files.exists(file) && !file.equals(replacing)) {
            replacing = file;
            remark = "That file exists. Save again to replace it.";
            typed.set(file.startsWith(folder) ? folder.relativize(file).toString() : file.toString());
            refocus = true;
        } else {
            workspace.save(file);
            ImGui.closeCurrentPopup();
        }
    }

    private void enter(Path next) {
        folder = next;
        refocus = true;
        entries = new ArrayList<>();
        try (Stream<Path> paths = Files.list(folder)) {
            paths.map(Entry::of)
                    .filter(this::isOffered)
                    .sorted(Comparator.comparing((Entry entry) -> !entry.folder)
                            .thenComparing(Entry::label, String.CASE_INSENSITIVE_ORDER))
                    .forEach(entries::add);
            remark = entries.isEmpty() && !saving ? "There are no figures here." : "";
        } catch (IOException | UncheckedIOException _) {
            remark = "This folder cannot be read.";
        }
        Path parent = folder.getParent();
        if (parent != null) {
            entries.addFirst(new Entry(parent, "‹  Up one folder", true));
        }
    }

    private boolean isOffered(Entry entry) {
        String name = entry.label.toLowerCase(Locale.ROOT);
        Set<String> extensions = saving ? Set.of(Characters.EXTENSION) : workspace.extensions();
        return !name.startsWith(".")
                && (entry.folder || extensions.stream().anyMatch(extension -> name.endsWith("." + extension)));
    }
}
