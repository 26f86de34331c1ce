package maquette.character;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import maquette.api.character.Part;
import maquette.api.character.Recipe;
import maquette.api.content.Blob;
import maquette.api.content.Catalogue;
import maquette.api.content.Content;
import maquette.api.content.MissingContent;
import maquette.api.content.Pack;
import maquette.api.files.FigureFiles;
import maquette.api.files.FileName;
import maquette.api.files.OpenOptions;
import maquette.files.DiskFigureFiles;
import maquette.format.gltf.GltfExporter;
import maquette.format.gltf.GltfImporter;
import maquette.mesh.Figure;
import maquette.omnipoint.OmniPointService;
import maquette.shape.ShapingService;
import maquette.wardrobe.attach.AttachingService;
import maquette.wardrobe.fit.FittingService;

/** The service outside a framework, with packs in memory and no types of mask. */
public final class Fixture implements Catalogue {
    final FigureFiles files = new DiskFigureFiles(Map.of("glb", new GltfImporter()), Map.of("glb", new GltfExporter()));
    public final CharacterService characters = CharacterService.on(
            files, this, new FittingService(), new AttachingService(new OmniPointService()), new ShapingService());
    private final Map<Content, Blob> items = new HashMap<>();
    int reads;

    public Content.Embedded embed(Figure figure) {
        return new Content.Embedded("figure.glb", new Blob(files.encode(figure, new FileName("a.glb"), _ -> {})));
    }

    Recipe recipe(Figure figure) {
        return Recipe.EMPTY.withPart(Part.of(Part.BODY, embed(figure))).withExpressions(figure.shapeNames());
    }

    void install(Content.Packed item, Figure figure) {
        install(item, embed(figure).blob());
    }

    void install(Content.Packed item, Blob blob) {
        items.put(item, blob);
    }

    Recipe open(Path file) {
        return characters.open(file, OpenOptions.DEFAULT, _ -> {});
    }

    @Override
    public synchronized Blob read(Content content) {
        if (!items.containsKey(content)) {
            throw new MissingContent((Content.Packed) content, "its pack is not installed");
        }
        reads++;
        return items.get(content);
    }

    @Override
    public long revision() {
        return items.size();
    }

    @Override
    public List<Pack> packs() {
        return List.of();
    }

    @Override
    public List<Content.Packed> files(Content.Packed folder) {
        return List.of();
    }
}
