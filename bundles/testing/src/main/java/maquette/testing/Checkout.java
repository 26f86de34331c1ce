package maquette.testing;

import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Path;

/** The working copy under test, and how thoroughly it is tested. */
public final class Checkout {
    private Checkout() {}

    /** A path in the working copy, whose root Maven names; without Maven the root is the current directory. */
    public static Path path(String relative) {
        return Path.of(System.getProperty("maquette.root", ""), relative)
                .toAbsolutePath()
                .normalize();
    }

    /** How often a soak or many-seed test repeats: {@code full} times under {@code ./check --long}. */
    public static int count(int quick, int full) {
        return Boolean.getBoolean("maquette.long") ? full : quick;
    }

    /** {@code ./maquette} with these arguments. It builds the product first if that is stale. */
    public static Program maquette(Object... arguments) {
        return Program.of(path("maquette"), arguments);
    }

    /** Skips the test if this machine lacks what it needs, except in CI, where nothing may be skipped. */
    public static void require(boolean present, String whatIsMissing) {
        if ("true".equals(System.getenv("CI"))) {
            assertTrue(present, whatIsMissing);
        }
        assumeTrue(present, whatIsMissing);
    }
}
