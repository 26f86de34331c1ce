package maquette.texture;

import java.util.LinkedHashMap;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import maquette.mesh.Image;
import org.jspecify.annotations.Nullable;

/**
 * The images that characters have in common, within a fixed amount of memory. One that an export has encoded is kept as
 * its file alone, which is smaller and is what the next export wants.
 */
final class Shelf {
    private static final long MOST_BYTES =
            Math.min(128L << 20, Runtime.getRuntime().maxMemory() / 8);
    private static final int MOST_VERDICTS = 4096;

    /** The least recently used first. */
    private final LinkedHashMap<Object, Image> images = new LinkedHashMap<>(16, 0.75f, true);

    private final LinkedHashMap<Long, Boolean> verdicts = new LinkedHashMap<>(16, 0.75f, true);

    /** Whether the UVs of the surface with this fingerprint can carry a texture. */
    boolean isDistinct(long surface, BooleanSupplier judge) {
        Boolean known = verdict(surface);
        boolean distinct = known == null ? judge.getAsBoolean() : known;
        remember(surface, distinct);
        return distinct;
    }

    synchronized Optional<Image> find(Object key) {
        return Optional.ofNullable(images.get(key));
    }

    synchronized void put(Object key, Image image) {
        images.put(key, image);
        images.replaceAll((_, kept) -> kept.lightened());
        long bytes = images.values().stream().mapToLong(Shelf::bytes).sum();
        while (bytes > MOST_BYTES) {
            bytes -= bytes(images.pollFirstEntry().getValue());
        }
    }

    private synchronized @Nullable Boolean verdict(long surface) {
        return verdicts.get(surface);
    }

    private synchronized void remember(long surface, boolean distinct) {
        verdicts.put(surface, distinct);
        if (verdicts.size() > MOST_VERDICTS) {
            verdicts.pollFirstEntry();
        }
    }

    private static long bytes(Image image) {
        return image.bitmap().map(pixels -> 4L * pixels.argb().length).orElseGet(() -> (long) image.bytes().length);
    }
}
