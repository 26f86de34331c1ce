package maquette.testing;

import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Path;

/** The working copy under test, and how thoroughly it is tested. */
public final class Checkout {
    private static boolean built;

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

    /** {@code ./maquette} with these arguments. The product is built first, so that the run prints nothing of that. */
    public static synchronized Program maquette(Object... arguments) {
        if (!built) {
            Program.of(path("maquette"), "--version").succeed();
            built = true;
        }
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
