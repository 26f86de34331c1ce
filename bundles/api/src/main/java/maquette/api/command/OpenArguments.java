package maquette.api.command;

import maquette.api.files.OpenOptions;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options of every subcommand that opens a file, as a picocli {@code @Mixin}. */
public final class OpenArguments {
    @Option(
            names = "--units",
            paramLabel = "m|dm|cm|mm|in|ft",
            description = "The input's unit of length, where its format does not say. By default, metres.")
    OpenOptions.@Nullable Units units;

    @Option(names = "--up", paramLabel = "y|z", description = "The input's upward axis. By default, y.")
    OpenOptions.Up up = OpenOptions.Up.Y;

    @Option(
            names = "--outside-references",
            description = "Lets the input refer to textures and buffers outside its own folder.")
    boolean outsideReferences;

    public OpenOptions options() {
        return new OpenOptions(units, up, outsideReferences);
    }
}
