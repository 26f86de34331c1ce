package maquette.packs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import maquette.api.Failure;
import maquette.api.content.Blob;
import maquette.api.content.Catalogue;
import maquette.api.content.Content;
import maquette.api.content.Content.Packed;
import maquette.api.content.MissingContent;
import maquette.api.content.Pack;
import org.apache.felix.framework.Felix;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.osgi.framework.Bundle;
import org.osgi.framework.BundleContext;
import org.osgi.framework.BundleException;
import org.osgi.framework.Constants;

/** The shelf and the catalogue, in a real Felix. */
class BundleCatalogueTest {
    @TempDir
    Path scratch;

    private Felix felix;
    private BundleContext context;
    private Shelf shelf;
    private Catalogue catalogue;

    @BeforeEach
    void start() throws BundleException {
        felix = new Felix(Map.of(
                Constants.FRAMEWORK_STORAGE,
                scratch.resolve("store").toString(),
                "felix.service.urlhandlers",
                "false"));
        felix.start();
        context = felix.getBundleContext();
        shelf = new Shelf(scratch.resolve("Zoë's 100% home+#1/packs"));
        catalogue = new BundleCatalogue(context, () -> shelf);
    }

    @AfterEach
    void stop() throws BundleException, InterruptedException {
        felix.stop();
        felix.waitForStop(0);
    }

    @Test
    void packsBecomeBundlesOnlyWhenOneIsNeeded() throws IOException {
        install(Jars.pack(scratch, "Scars", "1.2", "masks/a.png"));
        long revision = catalogue.revision();
        Blob blob = new Blob(new byte[] {1});
        assertThat(catalogue.read(new Content.Embedded("b.png", blob))).isSameAs(blob);
        assertThat(context.getBundles()).hasSize(1);

        assertThat(text(new Packed("scars", "masks/a.png"))).isEqualTo("in masks/a.png");
        assertThat(context.getBundles()[1].getSymbolicName()).isEqualTo("maquette.pack.scars");
        assertThat(catalogue.revision()).isEqualTo(revision);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void itemsAreListedByKindAndRead(boolean shipped) throws IOException, BundleException {
        String odd = "masks/é #1 100%+.png";
        Path jar =
                Jars.pack(scratch, "p", "1", "README", odd, "maps/a/set.json", "maps/a/x/y.png", "maps/ab/z", "hats/h");
        if (shipped) {
            ship(jar);
        } else {
            install(jar);
        }
        assertThat(catalogue.packs()).singleElement().extracting(Pack::shipped).isEqualTo(shipped);
        assertThat(catalogue.packs().getFirst().items())
                .extracting(Packed::item)
                .containsExactly("hats/h", "maps/a", "maps/ab", odd);
        Packed set = catalogue.items(Catalogue.MAPS).getFirst();
        assertThat(catalogue.files(set)).containsExactly(set.file("set.json"), set.file("x/y.png"));
        assertThat(text(new Packed("p", odd))).isEqualTo("in " + odd);
    }

    @Test
    void missingContentIsNamed() throws IOException {
        install(Jars.pack(scratch, "p", "1", "masks/a.png"));
        for (Packed missing : new Packed[] {
            new Packed("q", "masks/a.png"), new Packed("p", "masks/b.png"), new Packed("p", "masks/../masks/a.png")
        }) {
            assertThatThrownBy(() -> catalogue.read(missing))
                    .hasMessageContainingAll(missing.item(), "'" + missing.pack() + "'")
                    .isInstanceOfSatisfying(
                            MissingContent.class, e -> assertThat(e.content()).isEqualTo(missing));
        }
    }

    @Test
    void aBrokenPackOrFileIsNamedAndTheRestLoads() throws IOException {
        install(Jars.pack(scratch, "good", "1", "masks/a.png", "masks/b.png"));
        install(Jars.pack(scratch, "torn", "1", "masks/a.png"));
        Jars.damage(shelf.jars().getFirst(), "masks/a.png");
        Files.writeString(shelf.jars().getLast(), "PK");
        Path code = Jars.altered(Jars.pack(scratch, "code", "1"), entries -> entries.put("A.class", ""));
        Files.copy(code, shelf.folder().resolve("dropped.jar"));

        assertThat(catalogue.problems())
                .satisfiesExactly(
                        problem -> assertThat(problem).contains("dropped.jar", "A.class"),
                        problem -> assertThat(problem).contains("torn", "cut short"));
        assertThat(context.getBundles()).hasSize(2);
        assertThat(text(new Packed("good", "masks/b.png"))).isEqualTo("in masks/b.png");
        assertThatThrownBy(() -> text(new Packed("good", "masks/a.png")))
                .isInstanceOf(Failure.class)
                .hasMessageContainingAll("good:masks/a.png", "damaged");
        assertThatThrownBy(() -> text(new Packed("torn", "masks/a.png")))
                .isInstanceOf(MissingContent.class)
                .hasMessageContaining("is broken");

        assertThat(shelf.remove("torn")).isTrue();
        assertThat(shelf.remove("dropped.jar")).isTrue();
        assertThat(shelf.remove("../packs/maquette.pack.good.jar")).isFalse();
        assertThat(shelf.jars()).hasSize(1);
    }

    @Test
    void anotherVersionReplacesThePackButADamagedOneDoesNot() throws IOException {
        Files.createDirectories(shelf.folder());
        Files.copy(Jars.pack(scratch, "p", "2"), shelf.folder().resolve("download.jar"));
        assertThat(install(Jars.pack(scratch, "P", "1")).orElseThrow().version())
                .hasToString("2.0.0");
        Path damaged = Jars.pack(scratch, "p", "3", "masks/a.png");
        Jars.damage(damaged, "masks/a.png");
        assertThatThrownBy(() -> install(damaged)).hasMessageContaining("masks/a.png");

        assertThat(shelf.folder().toFile().list()).containsExactly("maquette.pack.p.jar");
        assertThat(catalogue.packs()).extracting(Pack::version).containsExactly("1.0.0");
    }

    @Test
    void aShippedPacksNameIsTaken() throws IOException, BundleException {
        ship(Jars.pack(scratch, "starter", "1"));
        assertThatThrownBy(() -> install(Jars.pack(scratch, "Starter", "2"))).hasMessageContaining("part of Maquette");
    }

    @Test
    void theRevisionFollowsBundlesThatComeAndGo() throws IOException, BundleException {
        assertThat(catalogue.packs()).isEmpty();
        long empty = catalogue.revision();
        Bundle bundle = ship(Jars.pack(scratch, "p", "1"));
        long full = catalogue.revision();
        assertThat(catalogue.packs()).hasSize(1);
        bundle.uninstall();
        assertThat(catalogue.packs()).isEmpty();
        assertThat(new long[] {empty, full, catalogue.revision()}).doesNotHaveDuplicates();
    }

    @Test
    void aLaterCatalogueSeesTheShelfAsItIsThen() throws IOException {
        install(Jars.pack(scratch, "p", "1"));
        assertThat(catalogue.packs()).hasSize(1);
        install(Jars.pack(scratch, "p", "2", "masks/a.png"));
        catalogue = new BundleCatalogue(context, () -> shelf);
        assertThat(text(new Packed("p", "masks/a.png"))).isEqualTo("in masks/a.png");
        assertThat(context.getBundles()).hasSize(2);
    }

    @Test
    void manyThreadsReadAtOnce() throws IOException {
        String[] paths = IntStream.range(0, 200).mapToObj(i -> "masks/" + i).toArray(String[]::new);
        install(Jars.pack(scratch, "p", "1", paths));
        assertThat(IntStream.range(0, paths.length)
                        .parallel()
                        .allMatch(i -> text(new Packed("p", paths[i])).equals("in " + paths[i])))
                .isTrue();
    }

    private Optional<Label> install(Path jar) {
        return shelf.install(PackJar.inspect(jar, new UserPacks(context, shelf).taken()));
    }

    private Bundle ship(Path jar) throws IOException, BundleException {
        try (InputStream in = Files.newInputStream(jar)) {
            Bundle bundle = context.installBundle(jar.toString(), in);
            bundle.start();
            return bundle;
        }
    }

    private String text(Packed file) {
        return new String(catalogue.read(file).bytes(), StandardCharsets.UTF_8);
    }
}
