package maquette.generator.hair;

import java.util.List;
import java.util.stream.IntStream;
import maquette.generator.clay.Ease;
import maquette.mesh.Vectors;
import org.joml.Vector3f;

/** The flow between guide strands that lie side by side on the head. */
record Combing(List<Strand> guides) implements Flow {

    /** A guide for each bearing. */
    @FunctionalInterface
    interface Comb {
        Strand stroke(float bearing);
    }

    private static final float DEGREES_APART = 18;

    static Combing of(Strand... guides) {
        return new Combing(List.of(guides));
    }

    static Combing between(float from, float to, Comb comb) {
        int gaps = (int) Math.ceil(Math.abs(to - from) / DEGREES_APART);
        return new Combing(IntStream.rangeClosed(0, gaps)
                .mapToObj(i -> comb.stroke(Ease.mix(from, to, (float) i / gaps)))
                .toList());
    }

    @Override
    public Vector3f at(float across, float along) {
        return Strand.of(guides.stream().map(guide -> guide.at(along)).toList()).at(across);
    }

    @Override
    public Vector3f outward(float across, float along) {
        Vector3f out = Scalp.outward(at(across, along));
        Vector3f heading = at(across, along + 0.02f).sub(at(across, along - 0.02f));
        return Vectors.across(out, Vectors.unit(heading));
    }
}
