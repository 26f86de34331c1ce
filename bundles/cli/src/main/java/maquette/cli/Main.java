package maquette.cli;

import static org.osgi.service.component.annotations.ReferenceCardinality.OPTIONAL;
import static org.osgi.service.component.annotations.ReferencePolicy.DYNAMIC;
import static org.osgi.service.component.annotations.ReferencePolicyOption.GREEDY;

import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.function.ToIntFunction;
import maquette.api.command.Subcommand;
import maquette.api.command.Terminal;
import maquette.api.content.Packs;
import org.jspecify.annotations.Nullable;
import org.osgi.framework.BundleContext;
import org.osgi.framework.ServiceReference;
import org.osgi.framework.Version;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;

/** The service that the launcher calls with the arguments, for an exit code. It gathers the subcommands. */
@Component
public final class Main implements ToIntFunction<String[]> {
    private final BundleContext context;

    /** References, not services, so that only the subcommand that runs is activated. */
    @Reference(service = Subcommand.class)
    private volatile List<ServiceReference<Subcommand>> references = List.of();

    @Reference(cardinality = OPTIONAL, policy = DYNAMIC, policyOption = GREEDY)
    private volatile @Nullable Packs packs;

    @Activate
    public Main(BundleContext context) {
        this.context = context;
    }

    @Override
    public int applyAsInt(String[] arguments) {
        var err = new PrintWriter(System.err, true, System.err.charset());
        startCodePacks(arguments, err);
        SortedMap<String, Supplier<Subcommand>> subcommands = new TreeMap<>();
        // References come in rising rank, so a better provider of a name replaces the other.
        for (ServiceReference<Subcommand> reference : references) {
            String name = String.valueOf(reference.getProperty(Subcommand.NAME));
            subcommands.put(name, () -> activate(reference, name));
        }
        Version version = context.getBundle().getVersion();
        return new Interpreter(
                        version.getMajor() + "." + version.getMinor() + "." + version.getMicro(),
                        subcommands,
                        new PrintWriter(System.out, false, StandardCharsets.UTF_8),
                        err)
                .execute(arguments);
    }

    /** Not for {@code pack}, which must be able to remove one that hangs or takes its name. */
    private void startCodePacks(String[] arguments, PrintWriter err) {
        Packs present = packs;
        if (present != null && !Interpreter.firstWord(List.of(arguments)).equals(Optional.of("pack"))) {
            present.start(note -> err.println("maquette: " + Terminal.printable(note)));
        }
    }

    private Subcommand activate(ServiceReference<Subcommand> reference, String name) {
        Subcommand subcommand = context.getService(reference);
        if (subcommand == null) {
            throw new IllegalStateException("the command '" + name + "' failed to start");
        }
        return subcommand;
    }
}
