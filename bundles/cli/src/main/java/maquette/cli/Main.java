package maquette.cli;

import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.function.ToIntFunction;
import maquette.api.command.Subcommand;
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

    @Activate
    public Main(BundleContext context) {
        this.context = context;
    }

    @Override
    public int applyAsInt(String[] arguments) {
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
                        new PrintWriter(System.err, true, System.err.charset()))
                .execute(arguments);
    }

    private Subcommand activate(ServiceReference<Subcommand> reference, String name) {
        Subcommand subcommand = context.getService(reference);
        if (subcommand == null) {
            throw new IllegalStateException("the command '" + name + "' failed to start");
        }
        return subcommand;
    }
}
