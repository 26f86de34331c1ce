package maquette.packs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.InputStream;
import java.io.RandomAccessFile;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import maquette.api.Failure;
import maquette.api.content.Blob;
import maquette.api.content.Catalogue;
import maquette.api.content.Content;
import maquette.api.content.Content.Packed;
import maquette.api.content.MissingContent;
import maquette.api.content.Pack;
import maquette.api.content.PackStatus;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.osgi.framework.Bundle;
import org.osgi.framework.BundleException;

/** The shelf and the catalogue, in a real Felix. */
class StockTest {
    @TempDir
    Path scratch;

    private Installation run;
    private Catalogue catalogue;

    @BeforeEach
    void start() throws BundleException, IOException {
        run = new Installation(scratch);
        catalogue = run.catalogue;
    }

    @AfterEach
    void stop() throws BundleException {
        run.close();
    }

    @Test
    void contentNeverEntersTheFrameworkAndItsFirstReadingIsNoChange() throws IOException {
        run.drop(Jars.pack(scratch, "Scars", "1.2", "masks/a.png"), "scars.jar");
        long revision = catalogue.revision();
        Blob blob = new Blob(new byte[] {1});
        assertThat(catalogue.read(new Content.Embedded("b.png", blob))).isSameAs(blob);
        assertThat(text(new Packed("scars", "masks/a.png"))).isEqualTo("in masks/a.png");
        run.packs.refresh();
        assertThat(run.context.getBundles()).hasSize(1);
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
    void eachKindOfBadJarIsExplainedAndTheRestLoads() throws IOException {
        Jars.damage(run.drop(Jars.pack(scratch, "good", "2", "masks/a.png", "masks/b.png"), "good.jar"), "masks/a.png");
        run.drop(Jars.pack(scratch, "Good", "1"), "clash.jar");
        run.drop(Jars.requiring(scratch, "needy", "1", "{\"absent\": \"1.2\"}"), "needy.jar");
        run.drop(Jars.altered(Jars.pack(scratch, "up", "1"), entries -> entries.put("../up.png", "")), "up.jar");
        Files.writeString(run.shelf.folder().resolve("maquette.pack.torn.jar"), "PK");
        try (var huge =
                new RandomAccessFile(run.shelf.folder().resolve("huge.jar").toFile(), "rw")) {
            huge.setLength(Contents.MOST_JAR_BYTES + 1);
        }

        assertThat(problems())
                .satisfiesExactly(
                        problem -> assertThat(problem).contains("clash.jar", "clashes with good.jar"),
                        problem -> assertThat(problem).contains("huge.jar", "at most 2 GiB"),
                        problem -> assertThat(problem).contains("torn", "cut short"),
                        problem -> assertThat(problem).contains("needy.jar", "'absent' 1.2.0", "not installed"),
                        problem -> assertThat(problem).contains("up.jar", "../up.png", "straight down"));
        assertThat(text(new Packed("good", "masks/b.png"))).isEqualTo("in masks/b.png");
        assertThatThrownBy(() -> text(new Packed("good", "masks/a.png")))
                .isInstanceOf(Failure.class)
                .hasMessageContainingAll("good:masks/a.png", "damaged");
        assertThatThrownBy(() -> text(new Packed("torn", "masks/a.png")))
                .isInstanceOf(MissingContent.class)
                .hasMessageContaining("is broken");

        List.of("torn", "clash.jar", "needy", "up.jar", "huge.jar").forEach(run.packs::remove);
        assertThatThrownBy(() -> run.packs.remove("../packs/good.jar")).hasMessageContaining("no pack");
        assertThat(run.states()).containsExactly("good 2.0.0 ACTIVE");
    }

    @Test
    void anotherVersionReplacesThePackButADamagedOrNeedyOneDoesNot() throws IOException {
        run.drop(Jars.pack(scratch, "p", "2"), "download.jar");
        assertThat(install(Jars.pack(scratch, "P", "1"))).contains("the newer version 2.0.0");
        Path damaged = Jars.pack(scratch, "p", "3", "masks/a.png");
        Jars.damage(damaged, "masks/a.png");
        assertThatThrownBy(() -> install(damaged)).hasMessageContainingAll(damaged.toString(), "masks/a.png");
        Path needy = Jars.requiring(scratch, "p", "4", "[\"q\"]");
        assertThatThrownBy(() -> install(needy)).hasMessageContainingAll(needy.toString(), "requires the pack 'q'");

        assertThat(run.shelf.folder().toFile().list()).containsExactly("maquette.pack.p.jar");
        assertThat(run.states()).containsExactly("P 1.0.0 ACTIVE");
    }

    @Test
    void aPackIsInUseJustWhileAllThatItRequiresIs() throws IOException {
        install(Jars.pack(scratch, "a", "1.3"));
        install(Jars.requiring(scratch, "b", "1", "{\"A\": 1.2}"));
        install(Jars.requiring(scratch, "c", "1", "{\"b\": \"*\"}"));
        run.packs.setEnabled("a", false);
        assertThat(run.states()).containsExactly("a 1.3.0 DISABLED", "b 1.0.0 UNRESOLVED", "c 1.0.0 UNRESOLVED");
        assertThat(problems().getFirst()).contains("which is disabled");
        run.packs.setEnabled("a", true);
        assertThat(catalogue.packs()).hasSize(3);
        for (String unsuitable : List.of("1.1", "2.2")) {
            install(Jars.pack(scratch, "a", unsuitable));
            assertThat(catalogue.packs()).extracting(Pack::name).containsExactly("a");
            assertThat(problems().getFirst()).contains("but " + unsuitable + ".0 is installed");
        }
    }

    @Test
    void packsMayRequireEachOther() throws IOException {
        run.drop(Jars.requiring(scratch, "a", "1", "[\"b\"]"), "a.jar");
        install(Jars.requiring(scratch, "b", "1", "[\"a\"]"));
        assertThat(catalogue.packs()).hasSize(2);
    }

    @Test
    void aHalfCopiedUpdateLeavesTheOldVersionUntilItIsWhole() throws IOException {
        install(Jars.pack(scratch, "p", "1"));
        long revision = catalogue.revision();
        Path update = Jars.pack(scratch, "p", "2", "masks/a.png");
        Files.write(run.shelf.folder().resolve("new.jar"), Arrays.copyOf(Files.readAllBytes(update), 300));
        assertThat(run.states()).containsExactly("new.jar  BROKEN", "p 1.0.0 ACTIVE");
        assertThat(catalogue.revision()).isEqualTo(revision);
        run.drop(update, "new.jar");
        assertThat(run.states()).containsExactly("p 2.0.0 ACTIVE", "p 1.0.0 UNRESOLVED");
        assertThat(catalogue.revision()).isNotEqualTo(revision);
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
    void twoCopiesShareTheFolder() throws IOException, BundleException {
        try (var other = new Installation(scratch)) {
            List<Path> jars =
                    List.of(Jars.pack(scratch, "p", "1", "masks/a.png"), Jars.pack(scratch, "p", "2", "masks/a.png"));
            IntStream.range(0, 8).parallel().forEach(turn -> (turn % 2 == 0 ? run : other).install(jars.get(turn % 2)));
            assertThat(run.states()).hasSize(1).isEqualTo(other.states());
            assertThat(text(new Packed("p", "masks/a.png"))).isEqualTo("in masks/a.png");
            other.packs.remove("p");
            assertThatThrownBy(() -> text(new Packed("p", "masks/a.png"))).isInstanceOf(MissingContent.class);
            assertThat(run.states()).isEmpty();
        }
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

    private String install(Path jar) {
        return run.install(jar);
    }

    private Bundle ship(Path jar) throws IOException, BundleException {
        try (InputStream in = Files.newInputStream(jar)) {
            Bundle bundle = run.context.installBundle(jar.toString(), in);
            bundle.start();
            return bundle;
        }
    }

    private List<String> problems() {
        return run.packs.all().stream()
                .filter(PackStatus::isProblem)
                .map(Inventory::problem)
                .toList();
    }

    private String text(Packed file) {
        return new String(catalogue.read(file).bytes(), StandardCharsets.UTF_8);
    }
}
