package maquette.editor;

import static org.lwjgl.glfw.GLFW.*;

import imgui.ImGui;
import imgui.flag.ImGuiPopupFlags;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import maquette.api.character.History;
import maquette.api.editor.Session;
import maquette.api.render.View;
import maquette.mesh.Figure;

/** The menu bar, and the keys that stand for its items. */
final class Menus {
    /** Keeps a label clear of its shortcut. */
    private static final String GAP = " ".repeat(6);

    private final Workspace workspace;
    private final List<Menu> menus;

    private record Menu(String title, boolean needsFigure, List<Item> items) {}

    /** The keys that are held with an item's own. */
    private enum Chord {
        NONE(""),
        CONTROL("Ctrl+"),
        CONTROL_SHIFT("Ctrl+Shift+");

        private final String label;

        Chord(String label) {
            this.label = label;
        }

        static Chord held() {
            return !ImGui.getIO().getKeyCtrl() ? NONE : ImGui.getIO().getKeyShift() ? CONTROL_SHIFT : CONTROL;
        }
    }

    private record Item(String label, int key, Chord chord, Runnable action) {
        String shortcut() {
            return chord.label + (key == GLFW_KEY_SPACE ? "Space" : Character.toString(key));
        }

        boolean isTyped() {
            boolean busy = ImGui.getIO().getWantTextInput() || ImGui.isPopupOpen("", ImGuiPopupFlags.AnyPopup);
            return ImGui.isKeyPressed(key, false) && Chord.held() == chord && !busy;
        }
    }

    Menus(Window window, Workspace workspace, FilePicker picker) {
        this.workspace = workspace;
        List<Item> file = List.of(
                new Item("Open…", GLFW_KEY_O, Chord.CONTROL, picker::show),
                new Item("Save", GLFW_KEY_S, Chord.CONTROL, picker::save),
                new Item("Save as…", GLFW_KEY_S, Chord.CONTROL_SHIFT, picker::saveAs),
                new Item("Quit", GLFW_KEY_Q, Chord.CONTROL, window::quit));
        List<Item> edit = List.of(
                onHistory("Undo", Chord.CONTROL, History::undo), onHistory("Redo", Chord.CONTROL_SHIFT, History::redo));
        List<Item> view = new ArrayList<>();
        for (View standard : View.values()) {
            view.add(onFigure(
                    Form.label(standard),
                    GLFW_KEY_1 + view.size(),
                    open -> open.pane().show(standard)));
        }
        view.add(onFigure("Frame the figure", GLFW_KEY_F, open -> open.pane().reframe()));
        List<Item> playback = List.of(
                onFigure("Play or pause", GLFW_KEY_SPACE, open -> togglePlaying(open.figure())),
                onFigure("Stop and rewind", GLFW_KEY_0, open -> rewind(open.figure())),
                onFigure("Next back end", GLFW_KEY_B, open -> nextBackend(open.figure())));
        menus = List.of(
                new Menu("File", false, file),
                new Menu("Edit", true, edit),
                new Menu("View", true, view),
                new Menu("Playback", true, playback));
    }

    void draw() {
        menus.forEach(menu -> menu.items.stream().filter(Item::isTyped).forEach(item -> item.action.run()));
        if (ImGui.beginMainMenuBar()) {
            menus.forEach(this::draw);
            String summary = summary();
            ImGui.setCursorPosX(Math.max(
                    ImGui.getCursorPosX(),
                    ImGui.getWindowWidth()
                            - Widgets.width(summary)
                            - ImGui.getStyle().getWindowPaddingX()));
            Widgets.text(Theme.MUTED, summary);
            ImGui.endMainMenuBar();
        }
    }

    private void draw(Menu menu) {
        if (ImGui.beginMenu(
                menu.title, !menu.needsFigure || workspace.document().isPresent())) {
            for (Item item : menu.items) {
                if (ImGui.menuItem(item.label + GAP, item.shortcut())) {
                    item.action.run();
                }
            }
            Widgets.closeOnEscape();
            ImGui.endMenu();
        }
    }

    private String summary() {
        return workspace
                .loadingFile()
                .map(file -> "Opening " + file.getFileName() + "…")
                .or(() -> workspace.document().map(Menus::describe))
                .orElse("");
    }

    private static String describe(Workspace.Document document) {
        Figure figure = document.figure().figure();
        return String.format(
                Locale.ROOT,
                "%s   ·   %,d points   ·   %,d joints",
                document.file().getFileName(),
                figure.points().count(),
                figure.skeleton().boneCount());
    }

    private Item onFigure(String label, int key, Consumer<Workspace.Document> action) {
        return new Item(label, key, Chord.NONE, () -> workspace.use(action));
    }

    private Item onHistory(String label, Chord chord, Consumer<History> action) {
        return new Item(
                label,
                GLFW_KEY_Z,
                chord,
                () -> workspace.use(open -> action.accept(open.character().history())));
    }

    private static void togglePlaying(Session session) {
        session.change(session.settings().withPlaying(!session.settings().playing()));
    }

    private static void rewind(Session session) {
        session.change(session.settings().withPlaying(false).withTime(0));
    }

    private static void nextBackend(Session session) {
        List<String> backends = session.backends();
        int next = (backends.indexOf(session.status().backend()) + 1) % backends.size();
        session.change(session.settings().withBackend(backends.get(next)));
    }
}
