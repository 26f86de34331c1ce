package maquette.editor.document;

import java.util.List;
import java.util.SequencedMap;
import maquette.api.editor.Editor;
import maquette.api.editor.Selection;
import maquette.api.editor.Session;
import maquette.api.editor.Settings;
import maquette.editor.swapping.Turnover;
import maquette.editor.viewport.ViewportPane;
import maquette.mesh.Clip;
import maquette.mesh.Figure;
import maquette.mesh.Pose;

/** An open character with its figure, its picture and its selection. */
public final class Document implements Session, AutoCloseable {
    private final Editor editor;
    private final OpenCharacter character;
    private final OpenFigure figure;
    private final ViewportPane pane;
    private final Selection selection = new Selection();

    Document(Editor editor, OpenCharacter character, OpenFigure figure, ViewportPane pane) {
        this.editor = editor;
        this.character = character;
        this.figure = figure;
        this.pane = pane;
    }

    public void advance(float seconds) {
        character.advance();
        figure.advance(seconds);
        pane.collect();
        if (selection
                .get()
                .filter(subject -> Turnover.hasGone(subject) || !subject.isIn(character.recipe()))
                .isPresent()) {
            selection.clear();
        }
    }

    /** Whether an edit has yet to show. */
    public boolean isBehind() {
        return isRemaking()
                || !pane.hasPicture()
                || (pane.isBehind() && !settings().playing());
    }

    /** Whether a frame would show anything new, apart from a clip that plays. */
    public boolean isChanging() {
        return character.isChanging() || figure.isChanging();
    }

    @Override
    public Figure figure() {
        return figure.puppet().form().base();
    }

    @Override
    public OpenCharacter character() {
        return character;
    }

    @Override
    public Editor editor() {
        return editor;
    }

    @Override
    public Selection selection() {
        return selection;
    }

    @Override
    public ViewportPane scene() {
        return pane;
    }

    @Override
    public Settings settings() {
        return figure.settings();
    }

    @Override
    public void change(Settings settings) {
        figure.change(settings);
    }

    @Override
    public Pose pose() {
        return figure.frame().pose();
    }

    @Override
    public SequencedMap<String, Clip> clips() {
        return figure.clips();
    }

    @Override
    public String shownClip() {
        return figure.shownClip();
    }

    @Override
    public List<String> backends() {
        return figure.backends();
    }

    @Override
    public Status status() {
        return pane.status(isRemaking());
    }

    @Override
    public void close() {
        pane.close();
        figure.close();
    }

    private boolean isRemaking() {
        return character.isRevising() || figure.isBehind();
    }
}
