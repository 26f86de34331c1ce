package maquette.editor.document;

import static maquette.api.NotRunning.required;
import static org.osgi.service.component.annotations.ReferenceCardinality.OPTIONAL;
import static org.osgi.service.component.annotations.ReferencePolicyOption.GREEDY;

import java.util.Optional;
import java.util.Set;
import maquette.api.character.Characters;
import maquette.api.deform.Deformation;
import maquette.api.files.FigureFiles;
import maquette.api.gpu.Gpu;
import maquette.api.render.Renderer;
import maquette.editor.swapping.Turnover;
import org.jspecify.annotations.Nullable;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;

/** The providers that the editor itself calls. It outlives all but the GPU, so each is asked for anew at each use. */
@Component(service = Services.class)
public final class Services {
    private final Gpu gpu;
    private final Turnover turnover;

    @Reference(cardinality = OPTIONAL, policyOption = GREEDY)
    private volatile @Nullable FigureFiles files;

    @Reference(cardinality = OPTIONAL, policyOption = GREEDY)
    private volatile @Nullable Characters characters;

    @Reference(cardinality = OPTIONAL, policyOption = GREEDY)
    private volatile @Nullable Deformation deformation;

    @Reference(cardinality = OPTIONAL, policyOption = GREEDY)
    private volatile @Nullable Renderer renderer;

    /** Those that it takes to make a puppet. */
    record Makers(Characters characters, Deformation deformation, Renderer renderer) {}

    @Activate
    public Services(@Reference Gpu gpu, @Reference Turnover turnover) {
        this.gpu = gpu;
        this.turnover = turnover;
    }

    public Gpu gpu() {
        return gpu;
    }

    public Turnover turnover() {
        return turnover;
    }

    public FigureFiles files() {
        return required(files, "files");
    }

    public Characters characters() {
        return required(characters, "character");
    }

    /** Whether the editor's own files can be written now. They wait until then. */
    public boolean canWrite() {
        return files != null && characters != null;
    }

    Set<String> importable() {
        return Optional.ofNullable(files)
                .<Set<String>>map(FigureFiles::importable)
                .orElse(Set.of());
    }

    Optional<Makers> makers() {
        Characters evaluating = characters;
        Deformation deforming = deformation;
        Renderer drawing = renderer;
        return evaluating == null || deforming == null || drawing == null
                ? Optional.empty()
                : Optional.of(new Makers(evaluating, deforming, drawing));
    }
}
