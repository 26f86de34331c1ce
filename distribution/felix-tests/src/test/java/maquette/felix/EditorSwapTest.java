package maquette.felix;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.ref.Reference;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import maquette.api.character.Recipe;
import maquette.api.character.ShapeLayer;
import maquette.api.content.PackWriter;
import maquette.api.content.Packs;
import maquette.api.deform.Binding;
import maquette.api.deform.DeformBackend;
import maquette.api.deform.Deformer;
import maquette.api.editor.Command;
import maquette.api.editor.Session;
import maquette.api.mask.Mask;
import maquette.api.mask.Value;
import maquette.api.omnipoint.Name;
import maquette.api.omnipoint.OmniPoint;
import maquette.api.omnipoint.Triple;
import maquette.api.render.Effect;
import maquette.api.render.Stage;
import maquette.felix.guest.Guest;
import maquette.mesh.Bitmap;
import maquette.testing.Checkout;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.osgi.framework.Bundle;
import org.osgi.framework.BundleContext;
import org.osgi.framework.Constants;
import org.osgi.framework.FrameworkUtil;
import org.osgi.test.common.annotation.InjectService;
import org.osgi.test.junit5.service.ServiceExtension;

/** Providers are stopped, updated and started under the real editor, which has a dressed character open. */
@ExtendWith(ServiceExtension.class)
@Timeout(900)
class EditorSwapTest {
    /** The starter pack has no code to stop. */
    private static final Set<String> RESIDENT =
            Set.of("maquette.cli", "maquette.editor", "maquette.gpu", "maquette.pack.starter", "maquette.felix.tests");

    private static final BundleContext CONTEXT =
            FrameworkUtil.getBundle(EditorSwapTest.class).getBundleContext();

    private static LiveEditor editor;
    private static Work work;
    private static float[] form;
    private static Bitmap picture;

    /** What the user must find again. */
    private record Work(Session session, Recipe recipe, List<String> history, List<String> commands) {
        static Work of(Session session) {
            return new Work(
                    session,
                    session.character().recipe(),
                    List.copyOf(session.character().history().names()),
                    session.editor().commands().stream()
                            .map(Command::label)
                            .sorted()
                            .toList());
        }
    }

    @BeforeAll
    static void openAndEdit() throws Throwable {
        // A window must be the first to use OpenGL.
        Swappable.named("maquette.gpu", CONTEXT).update();
        editor = new LiveEditor(CONTEXT);
        editor.act(session -> {
            session.change(session.settings().withPlaying(false).withTime(0.3f));
            // Each new viewport lays the floor under the pose of its moment.
            session.scene().setStage(Stage.STUDIO.with(Effect.GROUND, false).with(Effect.SHADOWS, false));
            var joint = new OmniPoint.AtJoint(Name.ofJoint(session.figure().skeleton(), 1), Triple.ZERO);
            ShapeLayer belly =
                    ShapeLayer.of("heavy", 1).withMask(Mask.of("radial").with("centre", new Value.Point(joint)));
            session.character().edit("Belly", session.character().recipe().withLayer(belly));
        });
        awaitWhole();
        work = editor.ask(Work::of);
        form = editor.ask(session -> session.character().evaluation().shaped().positions());
        picture = photograph();
    }

    @AfterAll
    static void quit() throws Exception {
        if (editor != null) {
            editor.quit();
        }
        editor = null;
        work = null;
        // The window has taken every handle with it, so their owners must start again.
        Swappable.named("maquette.gpu", CONTEXT).update();
    }

    @AfterEach
    void everythingIsAsItWas() {
        awaitWhole();
        assertThat(editor.ask(Work::of)).isEqualTo(work);
        assertThat(Arrays.equals(
                        form,
                        editor.<float[]>ask(session ->
                                session.character().evaluation().shaped().positions())))
                .isTrue();
        Bitmap now = photograph();
        assertThat(IntStream.range(0, now.argb().length)
                        .filter(at -> now.argb()[at] != picture.argb()[at])
                        .count())
                .as("pixels that differ")
                .isLessThan(now.argb().length / 200);
    }

    /** All at once, and under {@code --long} each by itself too. */
    @Test
    void everyProviderCanBeStoppedUpdatedAndStarted() throws Exception {
        List<Swappable> providers = Swappable.all(CONTEXT).stream()
                .filter(each -> each.bundle().getSymbolicName().startsWith("maquette.")
                        && each.bundle().getHeaders().get(Constants.EXPORT_PACKAGE) == null
                        && !RESIDENT.contains(each.bundle().getSymbolicName()))
                .toList();
        assertThat(providers).hasSizeGreaterThan(20);
        List<String> threads = Census.ownThreads();
        for (Swappable provider : providers.subList(0, Checkout.count(0, providers.size()))) {
            replace(List.of(provider));
            everythingIsAsItWas();
        }
        replace(providers);
        editor.await("no thread is left behind", _ -> Census.ownThreads().size() <= threads.size());
    }

    @Test
    void theRendererIsUpdatedUnderAPlayingClip() throws Exception {
        editor.act(session -> session.change(session.settings().withPlaying(true)));
        for (int round = 0; round < Checkout.count(1, 5); round++) {
            Swappable.named("maquette.render", CONTEXT).update();
            awaitWhole();
        }
        editor.act(
                session -> session.change(session.settings().withPlaying(false).withTime(0.3f)));
        // A new viewport sets its stage by the pose of its moment, so the picture to compare needs one of this moment.
        photograph();
        Swappable.named("maquette.render", CONTEXT).update();
    }

    @Test
    void packsAndBackEndsComeAndGoUnderAPlayingClip(
            @TempDir Path folder, @InjectService Packs packs, @InjectService PackWriter writer) throws Exception {
        TestPacks guests = TestPacks.in(folder, packs, writer);
        editor.act(
                session -> session.change(session.settings().withPlaying(true).withBackend(Guest.NAME)));
        List<Reference<ClassLoader>> oldCode = new ArrayList<>(List.of(guests.installCode(CONTEXT)));
        editor.await(
                "the pack's back end plays",
                session -> session.status().backend().equals(Guest.NAME));
        for (int round = 0; round < Checkout.count(2, 100); round++) {
            guests.removeCode();
            guests.installContent();
            oldCode.add(guests.installCode(CONTEXT));
            guests.removeContent();
        }
        guests.removeCode();
        editor.act(session -> session.change(
                session.settings().withPlaying(false).withTime(0.3f).withBackend(null)));
        awaitWhole();
        assertCollected(oldCode);
    }

    @Test
    void aBackEndThatThrowsIsDroppedWithOneMessage() {
        var broken = CONTEXT.registerService(DeformBackend.class, new Broken(), null);
        editor.await(
                "it is dropped",
                session -> !session.backends().contains("broken")
                        && !session.status().rebinding());
        broken.unregister();
        assertThat(editor.notices())
                .filteredOn(notice -> notice.contains("broken"))
                .singleElement()
                .asString()
                .contains("dropped for cpu");
    }

    private record Broken() implements DeformBackend {
        @Override
        public String name() {
            return "broken";
        }

        @Override
        public boolean onDevice() {
            return false;
        }

        @Override
        public Speed speed() {
            return Speed.DEVICE;
        }

        @Override
        public Deformer open(Binding binding) {
            throw new IllegalStateException("on purpose");
        }
    }

    private static void replace(List<Swappable> providers) throws Exception {
        List<Reference<ClassLoader>> oldCode =
                providers.stream().map(Swappable::classLoader).toList();
        List<Bundle> bundles = providers.stream().map(Swappable::bundle).toList();
        String name =
                bundles.getFirst().getSymbolicName().replace("maquette.", "").replace('.', '-');
        try {
            for (Bundle bundle : bundles) {
                bundle.stop();
            }
            editor.await(
                    "the editor says that " + name + " is missing",
                    session -> !session.status().rebinding()
                            && editor.notices().stream()
                                    .anyMatch(notice -> notice.matches(".*not running: .*" + name + ".*")));
            for (Swappable provider : providers) {
                provider.update();
            }
        } finally {
            for (Bundle bundle : bundles) {
                bundle.start();
            }
        }
        awaitWhole();
        photograph();
        assertCollected(oldCode);
    }

    private static void assertCollected(List<Reference<ClassLoader>> oldCode) throws InterruptedException {
        for (Reference<ClassLoader> loader : oldCode) {
            assertThat(Swappable.isCollected(loader))
                    .as("%s is collected", String.valueOf(loader.get()))
                    .isTrue();
        }
    }

    /** Remarks on what was left out meanwhile pass by themselves. An error would stay. */
    private static void awaitWhole() {
        editor.await(
                "the character is whole",
                session -> !session.status().rebinding()
                        && !session.scene().isFraming()
                        && session.character().evaluation().problems().isEmpty()
                        && editor.notices().stream()
                                .allMatch(
                                        notice -> notice.matches(".*(left out|stays as it was|broken is dropped).*")));
    }

    private static Bitmap photograph() {
        var taken = new CompletableFuture<Bitmap>();
        editor.act(session -> session.scene().photograph(taken::complete));
        editor.await("a picture is taken", _ -> taken.isDone());
        return taken.join();
    }
}
