package maquette.editor;

import java.nio.file.Path;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import maquette.api.deform.Deformation;
import maquette.api.files.FigureFiles;
import maquette.api.files.OpenOptions;
import maquette.api.gpu.Gpu;
import maquette.api.render.Renderer;
import org.jspecify.annotations.Nullable;

/** What is open. A file replaces it only once it has loaded, so a bad one loses nothing. */
final class Workspace implements AutoCloseable {
    private final FigureFiles files;
    private final Deformation deformation;
    private final Renderer renderer;
    private final Gpu gpu;
    private final Notices notices = new Notices();
    private @Nullable Document document;
    private @Nullable Loading loading;

    record Document(Path file, OpenFigure figure, ViewportPane pane) {
        void close() {
            pane.close();
            figure.close();
        }
    }

    private record Loading(Path file, Job<Document> job) {}

    Workspace(FigureFiles files, Deformation deformation, Renderer renderer, Gpu gpu) {
        this.files = files;
        this.deformation = deformation;
        this.renderer = renderer;
        this.gpu = gpu;
    }

    Notices notices() {
        return notices;
    }

    Set<String> extensions() {
        return files.importable();
    }

    Optional<Document> document() {
        return Optional.ofNullable(document);
    }

    Optional<Path> loadingFile() {
        return Optional.ofNullable(loading).map(Loading::file);
    }

    void open(Path file) {
        open(file, OpenOptions.DEFAULT);
    }

    void open(Path file, OpenOptions options) {
        stopLoading();
        notices.clear();
        loading = new Loading(file, new Job<>(notices, () -> load(file, options)));
    }

    /** Whether a frame would show anything new, even with no input. */
    boolean isChanging() {
        return (loading != null && loading.job.isDone())
                || (document != null && (document.figure.isChanging() || document.pane.isDueForRefining()));
    }

    void advance(float seconds) {
        if (loading != null && loading.job.isDone()) {
            loading.job.result().ifPresent(this::replaceDocument);
            loading = null;
        } else {
            use(open -> open.figure.advance(seconds));
        }
    }

    /** Acts on the document, if there is one. A document that fails is closed, or it would fail in every frame. */
    void use(Consumer<Document> action) {
        try {
            document().ifPresent(action);
        } catch (RuntimeException e) {
            notices.error(e);
            replaceDocument(null);
        }
    }

    @Override
    public void close() {
        stopLoading();
        replaceDocument(null);
    }

    private Document load(Path file, OpenOptions options) {
        var figure = new OpenFigure(deformation, files.open(file, options, notices::note), notices);
        try {
            return new Document(
                    file, figure, new ViewportPane(gpu, renderer.viewport(figure.binding(), notices::note), figure));
        } catch (RuntimeException e) {
            figure.close();
            throw e;
        }
    }

    private void replaceDocument(@Nullable Document next) {
        document().ifPresent(Document::close);
        document = next;
    }

    private void stopLoading() {
        if (loading != null) {
            loading.job.abandon(Document::close);
            loading = null;
        }
    }
}
