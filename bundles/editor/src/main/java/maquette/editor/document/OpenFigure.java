package maquette.editor.document;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.SequencedMap;
import java.util.SequencedSet;
import java.util.concurrent.CancellationException;
import java.util.function.Supplier;
import maquette.api.editor.Settings;
import maquette.editor.work.Job;
import maquette.editor.work.Jobs;
import maquette.editor.work.Notices;
import maquette.mesh.Clip;
import org.jspecify.annotations.Nullable;

/** A character as it moves. The last puppet plays on while the next is made; of the edits meanwhile, the latest counts. */
public final class OpenFigure implements AutoCloseable {
    private final Supplier<Supply> providers;
    private final OpenCharacter character;
    private final Jobs jobs;
    private Settings settings;
    private Puppet puppet;
    private SequencedMap<String, Clip> clips;
    private Puppet.Wish attempted;
    private int attemptedAt;
    private @Nullable Job<Puppet> making;

    /** The clips that have been asked for, the latest last. */
    private final SequencedSet<String> shown = new LinkedHashSet<>();

    private boolean seen;
    private double elapsed;
    private Frame frame;
    private List<?> framed = List.of();

    OpenFigure(Supplier<Supply> providers, Puppet first, OpenCharacter character, Jobs jobs) {
        this.providers = providers;
        this.character = character;
        this.jobs = jobs;
        puppet = first;
        attempted = first.wish();
        clips = named(first.form().clips());
        settings = Settings.initial(clips.keySet().stream().findFirst().orElse(Settings.NO_CLIP));
        shown.addLast(settings.clip());
        frame = new Frame(first, clip(), settings, 0);
    }

    public Puppet puppet() {
        return puppet;
    }

    public Frame frame() {
        return frame;
    }

    /** Its first picture is on show, so there is time to go over to the wanted back end. */
    public void markSeen() {
        seen = true;
    }

    /** Whether the puppet's deformer and renderer are still there. If not, its last picture must do until the next puppet. */
    public boolean canBeDrawn() {
        return providers.get().workshop().filter(puppet.workshop()::equals).isPresent();
    }

    /** A number that rises whenever a provider comes or goes, which may spoil the work that is under way. */
    public int turnover() {
        return providers.get().revision();
    }

    /** Lets some seconds pass, and makes a new frame if anything has changed. */
    void advance(float seconds) {
        boolean remade = remake();
        shown.addLast(settings.clip());
        if (settings.playing()) {
            play(settings.playback() == Settings.Playback.FORWARD ? seconds : -seconds);
        }
        if (remade || isStale()) {
            framed = List.of(settings, backends());
            frame = new Frame(puppet, clip(), settings, elapsed);
        }
    }

    /** Whether {@link #advance} has anything to do but play. */
    boolean isChanging() {
        return isStale() || (making == null ? isBehind() && providers.get().settled() : making.isDone());
    }

    /** Whether the puppet is not yet the latest wish. */
    boolean isBehind() {
        return making != null || (providers.get().workshop().isPresent() && !wish().equals(attempted));
    }

    Settings settings() {
        return settings;
    }

    void change(Settings settings) {
        elapsed += settings.time() - this.settings.time();
        this.settings = settings;
    }

    SequencedMap<String, Clip> clips() {
        return clips;
    }

    String shownClip() {
        return shown.reversed().stream()
                .filter(name -> clips.containsKey(name) || name.equals(Settings.NO_CLIP))
                .findFirst()
                .orElse(Settings.NO_CLIP);
    }

    List<String> backends() {
        return providers
                .get()
                .workshop()
                .map(workshop ->
                        workshop.deformation().backends(character.recipe().skinning()))
                .orElse(List.of());
    }

    @Override
    public void close() {
        Puppet last = puppet;
        if (making != null) {
            making.abandon(made -> made.closeBeside(last));
        }
        jobs.afterDrawing(last::close);
    }

    private Optional<Clip> clip() {
        return Optional.ofNullable(clips.get(shownClip()));
    }

    private void play(float seconds) {
        float duration = clip().map(Clip::duration).orElse(0f);
        if (duration > 0) {
            elapsed += seconds;
            float time = settings.time() + seconds;
            settings = settings.withTime(time - duration * (float) Math.floor(time / duration));
        } else if (!isBehind()) {
            settings = settings.withPlaying(false);
        }
    }

    private Puppet.Wish wish() {
        String preferred = seen ? settings.backend() : puppet.wish().backend();
        return new Puppet.Wish(
                character.recipe(),
                character.generation() + turnover(),
                settings.mushing(),
                preferred != null && backends().contains(preferred) ? preferred : null);
    }

    private boolean isStale() {
        return !framed.equals(List.of(settings, backends()));
    }

    /** Collects and starts puppets, and says whether one has just taken over. */
    private boolean remake() {
        boolean done = making != null && making.isDone();
        if (making != null && done) {
            making.result().ifPresentOrElse(this::takeOver, this::giveUpTheBackend);
            making = null;
        }
        Supply supply = providers.get();
        if (making == null && supply.settled() && supply.workshop().isPresent() && isBehind()) {
            Puppet.Wish wish = wish();
            Puppet old = puppet;
            attempted = wish;
            attemptedAt = supply.revision();
            making = jobs.quietly(() -> make(wish, old, supply));
        }
        return done;
    }

    /** What fails for want of a provider is no lasting error, since it is tried again when any comes or goes. */
    private Puppet make(Puppet.Wish wish, Puppet old, Supply from) {
        try {
            return from.workshop().orElseThrow().make(wish, old);
        } catch (RuntimeException | LinkageError e) {
            Supply now = providers.get();
            if (now.revision() == from.revision()) {
                if (now.whole()) {
                    throw e;
                }
                jobs.notices().tell("The figure stays as it was: " + Notices.explain(e));
            }
            throw new CancellationException();
        }
    }

    private void giveUpTheBackend() {
        if (attempted.backend() != null
                && attemptedAt == turnover()
                && providers.get().whole()) {
            settings = settings.withBackend(puppet.wish().backend());
        }
    }

    private void takeOver(Puppet next) {
        Puppet old = puppet;
        puppet = next;
        jobs.afterDrawing(() -> old.closeBeside(next));
        character.evaluated(next.evaluation());
        clips = named(next.form().clips());
        next.evaluation().problems().stream()
                .filter(problem -> !old.evaluation().problems().contains(problem))
                .forEach(jobs.notices()::tell);
    }

    /** Files have clips with no name, and namesakes. */
    private static SequencedMap<String, Clip> named(List<Clip> clips) {
        SequencedMap<String, Clip> named = new LinkedHashMap<>();
        for (Clip clip : clips) {
            String name = clip.name().isBlank() ? "Clip " + (named.size() + 1) : clip.name();
            String free = name;
            for (int rank = 2; named.containsKey(free); rank++) {
                free = name + " (" + rank + ")";
            }
            named.put(free, clip);
        }
        return Collections.unmodifiableSequencedMap(named);
    }
}
