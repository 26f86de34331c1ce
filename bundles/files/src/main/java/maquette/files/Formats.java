package maquette.files;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.function.Consumer;
import java.util.stream.Stream;
import maquette.api.Failure;
import maquette.api.files.FileName;
import maquette.api.files.Importer;
import org.osgi.framework.ServiceReference;
import org.osgi.service.component.ComponentServiceObjects;

/** The importers, or the exporters, by extension. A service is fetched only for as long as a file needs it. */
final class Formats<T> {
    private final String verb;
    private final Map<String, T> builtIn;
    private final ConcurrentSkipListMap<ServiceReference<T>, Provider<T>> services = new ConcurrentSkipListMap<>();

    /** One use of a format. */
    record Lease<T>(T format, Consumer<T> release) implements AutoCloseable {
        @Override
        public void close() {
            release.accept(format);
        }
    }

    Formats(String verb, Map<String, T> builtIn) {
        this.verb = verb;
        this.builtIn = Map.copyOf(builtIn);
    }

    void add(ComponentServiceObjects<T> service) {
        services.put(service.getServiceReference(), new Provider<>(service));
    }

    void remove(ComponentServiceObjects<T> service) {
        services.values().removeIf(known -> known.reference().equals(service.getServiceReference()));
    }

    SortedSet<String> extensions() {
        var extensions = new TreeSet<>(builtIn.keySet());
        services.keySet().forEach(reference -> extensions.addAll(extensionsOf(reference)));
        return extensions;
    }

    /** The best ranked service for a file. */
    Lease<T> lease(FileName name) {
        for (Provider<T> service : services.descendingMap().values()) {
            T format = extensionsOf(service.reference()).contains(name.extension()) ? service.take() : null;
            if (format != null) {
                return new Lease<>(format, service::giveBack);
            }
        }
        T format = builtIn.get(name.extension());
        if (format == null) {
            String kind = name.extension().isEmpty() ? "a file with no extension" : "." + name.extension() + " files";
            throw new Failure(name + ": Maquette cannot " + verb + " " + kind + ". Use one of: ."
                    + String.join(", .", extensions()));
        }
        return new Lease<>(format, _ -> {});
    }

    private static List<String> extensionsOf(ServiceReference<?> reference) {
        Stream<String> extensions = switch (reference.getProperty(Importer.EXTENSION)) {
            case String one -> Stream.of(one);
            case String[] several -> Arrays.stream(several);
            case null, default -> Stream.empty();
        };
        return extensions.map(extension -> extension.toLowerCase(Locale.ROOT)).toList();
    }
}
