package maquette.pack.starter;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import maquette.api.content.Blob;
import maquette.api.content.Catalogue;
import maquette.api.content.Content;
import maquette.api.content.Pack;
import maquette.generator.starter.StarterPack;

/** The starter pack's files before they are wrapped. */
record FolderCatalogue(Path root) implements Catalogue {
    @Override
    public List<Content.Packed> items(String kind) {
        return files(new Content.Packed(StarterPack.NAME, kind));
    }

    @Override
    public List<Content.Packed> files(Content.Packed folder) {
        try (Stream<Path> files = Files.list(root.resolve(folder.item()))) {
            return files.sorted()
                    .map(file -> folder.file(file.getFileName().toString()))
                    .toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public Blob read(Content content) {
        try {
            return switch (content) {
                case Content.Embedded embedded -> embedded.blob();
                case Content.Packed packed -> new Blob(Files.readAllBytes(root.resolve(packed.item())));
            };
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public List<Pack> packs() {
        return List.of();
    }

    @Override
    public long revision() {
        return 0;
    }
}
