package maquette.api.files;

import java.io.BufferedOutputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.concurrent.ThreadLocalRandom;

/** A hidden sibling of a file that takes the file's place in one step, or vanishes when it is closed. */
public final class Draft implements Closeable {
    private static final int BUFFER_BYTES = 1 << 16;

    private final Path file;
    private final Path hidden;
    private final FileChannel channel;
    private final OutputStream out;

    public Draft(Path path) throws IOException {
        boolean replacing = Files.exists(path);
        if (replacing && !Files.isRegularFile(path)) {
            throw new IOException(Files.isDirectory(path) ? "it is a folder" : "it is not an ordinary file");
        }
        if (replacing && !Files.isWritable(path)) {
            throw new IOException("it is read-only");
        }
        // A link stays a link, to the new content.
        file = replacing ? path.toRealPath() : path.toAbsolutePath();
        hidden = file.resolveSibling(
                ".maquette-" + Long.toHexString(ThreadLocalRandom.current().nextLong()) + ".part");
        Files.createDirectories(hidden.getParent());
        // Files.createTempFile would make it private to its owner.
        channel = FileChannel.open(hidden, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE);
        out = new BufferedOutputStream(Channels.newOutputStream(channel), BUFFER_BYTES);
    }

    public OutputStream out() {
        return out;
    }

    /** Does all that may fail for want of space. */
    public void finish() throws IOException {
        if (channel.isOpen()) {
            out.flush();
            channel.force(false);
            channel.close();
        }
    }

    public void commit() throws IOException {
        commitLike(file);
    }

    /** Takes the file's place with the permissions of a model, if that exists. */
    public void commitLike(Path model) throws IOException {
        finish();
        var permissions = Files.getFileAttributeView(hidden, PosixFileAttributeView.class);
        if (permissions != null && Files.exists(model)) {
            permissions.setPermissions(Files.getPosixFilePermissions(model));
        }
        Files.move(hidden, file, StandardCopyOption.ATOMIC_MOVE);
        try (var folder = FileChannel.open(hidden.resolveSibling("."))) {
            folder.force(true);
        } catch (IOException _) {
            // This makes the new name outlast a power cut. Windows cannot open a folder, and needs no such step.
        }
    }

    @Override
    public void close() throws IOException {
        channel.close();
        Files.deleteIfExists(hidden);
    }
}
