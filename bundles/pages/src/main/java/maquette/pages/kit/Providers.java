package maquette.pages.kit;

import static maquette.api.NotRunning.required;
import static org.osgi.service.component.annotations.ReferenceCardinality.OPTIONAL;
import static org.osgi.service.component.annotations.ReferencePolicyOption.GREEDY;

import java.util.Optional;
import maquette.api.character.Characters;
import maquette.api.content.Catalogue;
import maquette.api.content.Content;
import maquette.api.files.FigureFiles;
import maquette.api.files.FileName;
import maquette.api.generator.Generator;
import maquette.api.mask.Masks;
import maquette.api.motion.Humanoids;
import maquette.api.omnipoint.OmniPoints;
import maquette.api.texture.Textures;
import maquette.mesh.Figure;
import org.jspecify.annotations.Nullable;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;

/** The services that the pages call. Where one is absent, asking for it is a failure that names it. */
@Component(service = Providers.class)
public final class Providers {
    private final Characters characters;
    private final Catalogue catalogue;
    private final FigureFiles files;

    @Reference(cardinality = OPTIONAL, policyOption = GREEDY)
    private volatile @Nullable Generator generator;

    @Reference(cardinality = OPTIONAL, policyOption = GREEDY)
    private volatile @Nullable Masks masks;

    @Reference(cardinality = OPTIONAL, policyOption = GREEDY)
    private volatile @Nullable Textures textures;

    @Reference(cardinality = OPTIONAL, policyOption = GREEDY)
    private volatile @Nullable OmniPoints omniPoints;

    @Reference(cardinality = OPTIONAL, policyOption = GREEDY)
    private volatile @Nullable Humanoids humanoids;

    @Activate
    public Providers(@Reference Characters characters, @Reference Catalogue catalogue, @Reference FigureFiles files) {
        this.characters = characters;
        this.catalogue = catalogue;
        this.files = files;
    }

    public Characters characters() {
        return characters;
    }

    public Catalogue catalogue() {
        return catalogue;
    }

    public FigureFiles files() {
        return files;
    }

    /** The pages do without one. */
    public Optional<Generator> generator() {
        return Optional.ofNullable(generator);
    }

    public Masks masks() {
        return required(masks, "mask");
    }

    public Textures textures() {
        return required(textures, "texture");
    }

    public OmniPoints omniPoints() {
        return required(omniPoints, "omnipoint");
    }

    public Humanoids humanoids() {
        return required(humanoids, "motion");
    }

    /** Reads a figure, which takes the time of many frames. */
    public Figure decode(Content content) {
        return files.decode(
                new FileName(content.name()), catalogue.read(content).bytes(), _ -> {});
    }
}
