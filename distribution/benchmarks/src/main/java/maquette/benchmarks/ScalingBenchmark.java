package maquette.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import maquette.api.character.Characters;
import maquette.api.deform.Deformation;
import maquette.api.files.FigureFiles;
import maquette.api.generator.Generator;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;

/** What ten times the points, shapes, layers, garments and undo steps cost in time and memory. */
@Component(property = Benchmark.NAME + "=scaling")
public final class ScalingBenchmark implements Benchmark {
    private final FigureFiles files;
    private final Deformation deformation;
    private final Generator generator;
    private final Characters characters;

    @Activate
    public ScalingBenchmark(
            @Reference FigureFiles files,
            @Reference Deformation deformation,
            @Reference Generator generator,
            @Reference Characters characters) {
        this.files = files;
        this.deformation = deformation;
        this.generator = generator;
        this.characters = characters;
    }

    @Override
    public void run(Bench bench) throws IOException {
        new FigureScaling(bench, files, deformation).run();
        Path folder = Files.createTempDirectory("maquette-scaling");
        try {
            new CharacterScaling(bench, generator, characters, folder.resolve("hero.maq")).run();
        } finally {
            Files.deleteIfExists(folder.resolve("hero.maq"));
            Files.deleteIfExists(folder.resolve("hero.maq.bak"));
            Files.delete(folder);
        }
    }
}
