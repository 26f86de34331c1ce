package maquette.editor;

import imgui.ImGui;
import imgui.flag.ImGuiCond;
import imgui.flag.ImGuiInputTextFlags;
import imgui.flag.ImGuiStyleVar;
import imgui.flag.ImGuiWindowFlags;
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
import java.util.stream.Stream;

/** A dialog that walks folders, or takes a typed path. It is drawn in the window, so it needs no desktop's toolkit. */
final class FilePicker {
    private static final String ID = "open";
    private static final String CANCEL = "Cancel";
    private static final int LONGEST_PATH = 4096;

    private final Workspace workspace;
    private final ImString typed = new ImString(LONGEST_PATH);
    private Path folder = Path.of("").toAbsolutePath();
    private List<Entry> entries = List.of();
    private String remark = "";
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
        wanted = true;
        enter(workspace
                .document()
                .map(open -> open.file().toAbsolutePath().getParent())
                .orElse(folder));
    }

    void draw() {
        if (wanted) {
            ImGui.openPopup(ID);
            wanted = false;
        }
        float width = ImGui.getIO().getDisplaySizeX();
        float height = ImGui.getIO().getDisplaySizeY();
        ImGui.setNextWindowPos(width / 2, height / 2, ImGuiCond.Always, 0.5f, 0.5f);
        ImGui.setNextWindowSize(Math.min(Theme.em(36), width), Math.min(Theme.em(28), height));
        ImGui.pushStyleVar(ImGuiStyleVar.WindowRounding, Theme.em(0.5f));
        if (ImGui.beginPopupModal(ID, ImGuiWindowFlags.NoDecoration | ImGuiWindowFlags.NoMove)) {
            drawContents();
            Widgets.closeOnEscape();
            ImGui.endPopup();
        }
        ImGui.popStyleVar();
    }

    private void drawContents() {
        Font.HEADING.use(() -> ImGui.textUnformatted("Open a figure"));
        Widgets.text(Theme.MUTED, folder.toString());
        if (refocus) {
            ImGui.setKeyboardFocusHere();
            refocus = false;
        }
        ImGui.setNextItemWidth(Widgets.FILL);
        if (ImGui.inputTextWithHint(
                "##path", "Type a path and press Enter", typed, ImGuiInputTextFlags.EnterReturnsTrue)) {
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
        Widgets.alignRight(Widgets.buttonWidth(CANCEL));
        if (ImGui.button(CANCEL)) {
            ImGui.closeCurrentPopup();
        }
    }

    private void pickTyped() {
        try {
            pick(folder.resolve(typed.get()).normalize());
        } catch (InvalidPathException e) {
            remark = "That is not a path: " + e.getReason();
        }
    }

    private void pick(Path path) {
        if (Files.isDirectory(path)) {
            enter(path);
        } else {
            workspace.open(path);
            ImGui.closeCurrentPopup();
        }
    }

    private void enter(Path next) {
        folder = next;
        typed.clear();
        refocus = true;
        entries = new ArrayList<>();
        try (Stream<Path> paths = Files.list(folder)) {
            paths.map(Entry::of)
                    .filter(this::isOffered)
                    .sorted(Comparator.comparing((Entry entry) -> !entry.folder)
                            .thenComparing(Entry::label, String.CASE_INSENSITIVE_ORDER))
                    .forEach(entries::add);
            remark = entries.isEmpty() ? "There are no figures here." : "";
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
        return !name.startsWith(".")
                && (entry.folder
                        || workspace.extensions().stream().anyMatch(extension -> name.endsWith("." + extension)));
    }
}
