package maquette.cli;

import java.io.PrintWriter;
import java.io.Writer;
import java.util.Map;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Deactivate;

/** Reads a command line for nobody while the other bundles start, since picocli is slow the first time. */
@Component(service = HeadStart.class, immediate = true)
public final class HeadStart {
    private final Thread runner;

    @Activate
    public HeadStart() {
        var nowhere = new PrintWriter(Writer.nullWriter());
        runner = Thread.ofPlatform()
                .daemon()
                .name("cli-head-start")
                .start(() -> new Interpreter("", Map.of(), nowhere, nowhere).execute("--version"));
    }

    /** Two threads that initialise the same classes at once might each wait for the other. */
    @Deactivate
    void finish() {
        try {
            runner.join();
        } catch (InterruptedException _) {
            Thread.currentThread().interrupt();
        }
    }
}
