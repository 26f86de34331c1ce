package maquette.pack.starter;

import java.nio.file.Path;
import maquette.packs.PackBuilder;

/** Makes the pack's jar as {@code maquette pack build} does: {@code Wrap FOLDER JAR}. */
public final class Wrap {
    private Wrap() {}

    public static void main(String[] arguments) {
        PackBuilder.build(Path.of(arguments[0]), Path.of(arguments[1]), System.err::println);
    }
}
