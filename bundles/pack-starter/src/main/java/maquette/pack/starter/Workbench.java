package maquette.pack.starter;

import java.util.List;
import java.util.Map;
import maquette.api.character.Characters;
import maquette.api.content.Catalogue;
import maquette.api.files.FigureFiles;
import maquette.character.CharacterService;
import maquette.files.DiskFigureFiles;
import maquette.format.gltf.GltfExporter;
import maquette.format.gltf.GltfImporter;
import maquette.mask.Checks;
import maquette.mask.Clouds;
import maquette.mask.Combine;
import maquette.mask.Fray;
import maquette.mask.Fur;
import maquette.mask.Invert;
import maquette.mask.Iris;
import maquette.mask.MaskService;
import maquette.mask.NamedRegion;
import maquette.mask.Plane;
import maquette.mask.Pores;
import maquette.mask.Radial;
import maquette.mask.Scales;
import maquette.mask.Spots;
import maquette.mask.Strands;
import maquette.mask.Streak;
import maquette.mask.Stripes;
import maquette.mask.Weave;
import maquette.morphmap.Sampler;
import maquette.motion.HumanoidService;
import maquette.motion.SpringService;
import maquette.omnipoint.OmniPointService;
import maquette.shape.ShapingService;
import maquette.wardrobe.attach.AttachingService;
import maquette.wardrobe.fit.FittingService;

/** The services that the generator needs, wired without a framework. */
record Workbench(FigureFiles files, Catalogue catalogue, Characters characters) {
    static Workbench on(Catalogue catalogue) {
        var files = new DiskFigureFiles(Map.of("glb", new GltfImporter()), Map.of("glb", new GltfExporter()));
        var points = new OmniPointService();
        var masks = new MaskService(points, catalogue);
        List.of(
                        new NamedRegion(),
                        new Combine(),
                        new Stripes(),
                        new Spots(),
                        new Clouds(),
                        new Radial(),
                        new Plane(),
                        new Fray(),
                        new Streak(),
                        new Strands(),
                        new Fur(),
                        new Scales(),
                        new Pores(),
                        new Weave(),
                        new Checks(),
                        new Iris(),
                        new Invert())
                .forEach(masks::addType);
        var sampler = new Sampler(catalogue, files);
        return new Workbench(
                files,
                catalogue,
                CharacterService.on(
                        files,
                        catalogue,
                        masks,
                        points,
                        new ShapingService(),
                        sampler,
                        new FittingService(),
                        new AttachingService(points),
                        new SpringService(),
                        new HumanoidService()));
    }
}
