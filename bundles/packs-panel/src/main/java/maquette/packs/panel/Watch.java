package maquette.packs.panel;

import java.util.List;
import java.util.Set;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import maquette.api.content.Catalogue;
import maquette.api.content.PackStatus;
import maquette.api.content.Packs;
import maquette.api.editor.Command;
import maquette.api.editor.Commands;
import maquette.api.editor.Editor;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Deactivate;
import org.osgi.service.component.annotations.Reference;

/**
 * Keeps a running editor up with the packs folder. It looks at the folder rather than waiting for events, which network
 * drives do not send and macOS sends late.
 */
@Component
public final class Watch implements Commands {
    private static final int PERIOD_MILLIS = 400;
    /** Looks after which a jar that is still broken is no longer taken to be half copied. */
    private static final int PATIENCE = 8;

    private final Packs packs;
    private final Catalogue catalogue;

    private final ScheduledExecutorService clock = Executors.newSingleThreadScheduledExecutor(
            Thread.ofPlatform().name("packs folder").daemon().factory());
    private List<PackStatus> seen = List.of();
    private Set<String> told = Set.of();
    private int quietLooks;
    private boolean started;
    private long evaluatedAt;

    @Activate
    public Watch(@Reference Packs packs, @Reference Catalogue catalogue) {
        this.packs = packs;
        this.catalogue = catalogue;
        evaluatedAt = catalogue.revision();
    }

    /** It interrupts nothing, since a look may be starting a pack. */
    @Deactivate
    synchronized void close() {
        clock.shutdown();
    }

    /** Commands are asked for in every frame, with or without a figure, which makes this the place to keep up. */
    @Override
    public List<Command> of(Editor editor) {
        start(editor);
        long revision = catalogue.revision();
        editor.session().filter(_ -> revision != evaluatedAt).ifPresent(session -> {
            evaluatedAt = revision;
            session.character().reevaluate();
            editor.redraw();
        });
        return List.of();
    }

    /** A frame that began before this component left may still ask. */
    private synchronized void start(Editor editor) {
        if (!started && !clock.isShutdown()) {
            started = true;
            var _ = clock.scheduleWithFixedDelay(() -> look(editor), 0, PERIOD_MILLIS, TimeUnit.MILLISECONDS);
        }
    }

    private void look(Editor editor) {
        try {
            packs.refresh();
            List<PackStatus> now = packs.all();
            if (!now.equals(seen)) {
                seen = now;
                quietLooks = 0;
                editor.redraw();
            } else if (++quietLooks == PATIENCE) {
                tell(
                        editor,
                        now.stream()
                                .filter(PackStatus::isProblem)
                                .map(status -> status.pack().name())
                                .collect(Collectors.toSet()),
                        "Not in use, as the Packs page explains: ");
            }
        } catch (RuntimeException e) {
            tell(editor, Set.of(String.valueOf(e.getMessage())), "The packs cannot be looked at: ");
        }
    }

    private void tell(Editor editor, Set<String> matters, String heading) {
        String fresh = matters.stream()
                .filter(matter -> !told.contains(matter))
                .sorted()
                .collect(Collectors.joining(", "));
        if (!fresh.isEmpty()) {
            editor.note(heading + fresh);
        }
        told = matters;
    }
}
