package maquette.morphmap;

import java.util.HashMap;
import java.util.Map;
import java.util.function.Function;
import maquette.api.Failure;
import maquette.api.content.Catalogue;
import maquette.api.content.Content;
import maquette.api.morphmap.MorphMaps;
import org.jspecify.annotations.Nullable;

/** A set whose index is read, and whose other files are read when they are asked for. */
record OpenSet(String name, Index index, Function<String, byte[]> files) {

    static OpenSet of(MorphMaps maps, @Nullable Catalogue catalogue) {
        return switch (maps) {
            case MorphMaps.Embedded embedded -> of(embedded);
            case MorphMaps.Packed(Content.Packed folder) -> {
                if (catalogue == null) {
                    throw new Failure(folder + ": packs cannot be read at the moment");
                }
                yield of(maps.name(), file -> catalogue.read(folder.file(file)).bytes());
            }
        };
    }

    static OpenSet of(MorphMaps.Embedded maps) {
        Map<String, byte[]> files = new HashMap<>();
        maps.files().forEach(file -> files.put(file.name(), file.blob().bytes()));
        return of(maps.name(), file -> {
            byte[] bytes = files.get(file);
            if (bytes == null) {
                throw new Failure(maps.name() + "/" + file + " is missing");
            }
            return bytes;
        });
    }

    private static OpenSet of(String name, Function<String, byte[]> files) {
        return new OpenSet(name, IndexReader.read(name, files.apply(Index.FILE)), files);
    }

    Tile decode(Index.Picture picture) {
        return PngDecoder.decode(
                name + "/" + picture.file(), files.apply(picture.file()), picture.crop(), picture.range());
    }
}
