package maquette.makehuman;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import maquette.api.character.Characters;
import maquette.api.character.Evaluation;
import maquette.api.character.Recipe;
import maquette.api.content.Blob;
import maquette.api.content.Catalogue;
import maquette.api.content.Content;
import maquette.api.content.Pack;
import maquette.api.files.FigureFiles;
import maquette.character.CharacterService;
import maquette.files.DiskFigureFiles;
import maquette.format.bvh.BvhImporter;
import maquette.format.obj.ObjImporter;
import maquette.mask.MaskService;
import maquette.mask.NamedRegion;
import maquette.morphmap.Sampler;
import maquette.motion.HumanoidService;
import maquette.omnipoint.OmniPointService;
import maquette.shape.ShapingService;
import maquette.wardrobe.attach.AttachingService;
import maquette.wardrobe.fit.FittingService;

/** The services outside a framework, with one pack in a folder. It counts what is read. */
final class Studio implements Catalogue {
    static final FigureFiles FILES =
            new DiskFigureFiles(Map.of("obj", new ObjImporter(), "bvh", new BvhImporter()), Map.of());

    final List<String> notes = new ArrayList<>();
    final Set<String> reads = ConcurrentHashMap.newKeySet();
    final MakeHuman makeHuman = new MakeHuman(this, FILES, new HumanoidService());
    final Characters characters;
    private final Path pack;
    private final List<Content.Packed> items;

    Studio(Path data, Path pack) throws IOException {
        this.pack = pack;
        new FolderConverter(FILES).convert(data, pack, notes::add);
        items = Converter.files(pack).stream()
                .map(file -> new Content.Packed(
                        "makehuman", pack.relativize(file).toString().replace('\\', '/')))
                .toList();
        var points = new OmniPointService();
        var masks = new MaskService(points, this);
        masks.addType(new NamedRegion());
        characters = CharacterService.on(
                FILES,
                this,
                masks,
                points,
                new ShapingService(),
                new Sampler(this, FILES),
                new FittingService(),
                new AttachingService(points),
                makeHuman);
    }

    Evaluation evaluate(Recipe recipe) {
        Evaluation evaluation = characters.evaluator().evaluate(recipe);
        assertThat(evaluation.problems()).isEmpty();
        return evaluation;
    }

    @Override
    public List<Pack> packs() {
        return List.of(new Pack("makehuman", "1.0.0", "", "", "", false, items));
    }

    @Override
    public List<Content.Packed> files(Content.Packed folder) {
        return List.of();
    }

    @Override
    public Blob read(Content content) {
        reads.add(content.name());
        return switch (content) {
            case Content.Embedded embedded -> embedded.blob();
            case Content.Packed packed -> new Blob(FILES.read(pack.resolve(packed.item())));
        };
    }

    @Override
    public long revision() {
        return 0;
    }
}
