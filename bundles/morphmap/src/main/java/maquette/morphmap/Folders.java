package maquette.morphmap;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import maquette.api.Failure;
import maquette.api.content.Blob;
import maquette.api.content.Content;
import maquette.api.files.FigureFiles;
import maquette.api.files.FileName;
import maquette.api.morphmap.MorphMapFolders;
import maquette.api.morphmap.MorphMaps;
import maquette.mesh.Limits;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;

/**
 * Keeps a set in a folder. New images never replace a file, and the index is replaced last, so the folder holds the
 * old set or the new one at every moment.
 */
@Component
public final class Folders implements MorphMapFolders {
    private final FigureFiles disk;

    @Activate
    public Folders(@Reference FigureFiles disk) {
        this.disk = disk;
    }

    @Override
    public MorphMaps.Embedded read(Path folder) {
        if (!Files.exists(folder.resolve(Index.FILE))) {
            throw new Failure(folder + ": "
                    + (Files.isDirectory(folder) ? "this folder has no " + Index.FILE : "no such folder")
                    + ". Give one that maquette bake wrote");
        }
        byte[] index = bytes(folder, Index.FILE, Limits.BYTES);
        List<Content.Embedded> files = new ArrayList<>(List.of(new Content.Embedded(Index.FILE, new Blob(index))));
        long bytesLeft = Limits.BYTES;
        for (String file : IndexReader.read(folder.toString(), index).files()) {
            byte[] bytes = bytes(folder, file, bytesLeft);
            bytesLeft -= bytes.length;
            files.add(new Content.Embedded(file, new Blob(bytes)));
        }
        Path name = folder.toAbsolutePath().normalize().getFileName();
        return new MorphMaps.Embedded(Objects.toString(name, "maps"), files);
    }

    @Override
    public void write(MorphMaps.Embedded maps, Path folder, Consumer<String> notes) {
        OpenSet set = OpenSet.of(maps);
        Optional<Index> earlier = earlier(folder);
        var names = new FileNames();
        Map<String, String> renamed = new HashMap<>();
        List<String> added = new ArrayList<>();
        try {
            for (String file : set.index().files()) {
                byte[] bytes = set.files().apply(file);
                String name = names.like(file, candidate -> isFreeFor(folder, candidate, bytes));
                renamed.put(file, name);
                if (!Files.exists(folder.resolve(name))) {
                    disk.write(folder.resolve(name), bytes);
                    added.add(name);
                }
            }
            Index index = set.index().renamed(file -> renamed.getOrDefault(file, file));
            disk.write(folder.resolve(Index.FILE), IndexWriter.write(index));
        } catch (Failure failure) {
            remove(folder, added, notes);
            throw failure;
        }
        earlier.ifPresent(old -> retire(old, set.index(), renamed.values(), folder, notes));
    }

    /** Removes the images of a set that was replaced. */
    private static void retire(Index old, Index index, Collection<String> kept, Path folder, Consumer<String> notes) {
        var files = new HashSet<>(old.files());
        kept.forEach(files::remove);
        files.removeIf(file -> !new FileName(file).extension().equals("png") && !file.startsWith(Baker.LAYOUT));
        remove(folder, files, notes);
        var lost = new HashSet<>(old.names());
        index.names().forEach(lost::remove);
        if (!lost.isEmpty()) {
            notes.accept(folder + ": the set that was replaced had " + lost.size() + " maps that the new one has not.");
        }
    }

    /** A damaged index is replaced too, but then nothing tells which files were its own. */
    private static Optional<Index> earlier(Path folder) {
        try {
            return Optional.of(IndexReader.read(folder.toString(), bytes(folder, Index.FILE, Limits.BYTES)));
        } catch (Failure _) {
            return Optional.empty();
        }
    }

    private static boolean isFreeFor(Path folder, String name, byte[] bytes) {
        try {
            return !Files.exists(folder.resolve(name), NOFOLLOW_LINKS)
                    || Arrays.equals(bytes(folder, name, bytes.length), bytes);
        } catch (Failure _) {
            return false;
        }
    }

    private static void remove(Path folder, Collection<String> files, Consumer<String> notes) {
        for (String file : files) {
            try {
                Files.deleteIfExists(folder.resolve(file));
            } catch (IOException _) {
                notes.accept(folder.resolve(file) + " is no longer used, but could not be removed.");
            }
        }
    }

    private static byte[] bytes(Path folder, String name, long most) {
        Path file = folder.resolve(name);
        try {
            if (!Files.isRegularFile(file)) {
                throw new Failure(file + " is missing. Put it back, or bake the maps again");
            }
            if (!file.toRealPath().startsWith(folder.toRealPath())) {
                throw new Failure(file + " is a link to a file outside the folder. Put a copy in its place");
            }
            if (Files.size(file) > most) {
                throw new Failure(file + ": a set of morph maps is limited to 2 GiB");
            }
            return Files.readAllBytes(file);
        } catch (IOException e) {
            throw new Failure(file + ": cannot be read: " + e, e);
        }
    }
}
