package maquette.pack.starter;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import maquette.api.character.Recipe;
import maquette.api.content.Blob;
import maquette.api.content.Catalogue;
import maquette.generator.cast.Scheme;
import maquette.generator.starter.Piece;
import maquette.generator.starter.StarterPack;
import maquette.morphmap.Baker;

/** Writes the starter pack's folder anew: {@code Sculpt FOLDER}. */
public final class Sculpt {
    private static final String LABEL = """
            {
              "name": "starter",
              "version": "0.1.0",
              "author": "Maquette",
              "licence": "As Maquette; what you export is yours",
              "description": "Four species with their parts, hair, clothes, body types, clips and colour schemes."
            }
            """;

    private Sculpt() {}

    public static void main(String[] arguments) throws IOException {
        Path folder = Path.of(arguments[0]);
        empty(folder);
        for (Map.Entry<String, Blob> file :
                files(Workbench.on(new FolderCatalogue(folder))).entrySet()) {
            Path path = folder.resolve(file.getKey());
            Files.createDirectories(path.getParent());
            Files.write(path, file.getValue().bytes());
        }
    }

    /** Each file by its path in the pack. */
    static Map<String, Blob> files(Workbench bench) {
        var files = new TreeMap<>(StarterPack.files(bench.files(), bench.characters(), new Baker(bench.files())));
        for (Scheme scheme : Scheme.values()) {
            byte[] json = bench.characters().scheme(scheme.paint(Recipe.EMPTY));
            files.put(Catalogue.SCHEMES + "/" + Piece.word(scheme) + ".json", new Blob(json));
        }
        files.put("pack.json", new Blob(LABEL.getBytes(UTF_8)));
        return files;
    }

    private static void empty(Path folder) throws IOException {
        try (Stream<Path> old = Files.walk(Files.createDirectories(folder))) {
            for (Path path : old.sorted(Comparator.reverseOrder()).toList()) {
                Files.delete(path);
            }
        }
    }
}
