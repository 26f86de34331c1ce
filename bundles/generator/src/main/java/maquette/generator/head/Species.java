package maquette.generator.head;

import java.util.function.Supplier;

import static maquette.generator.head.HeadSpace.at;
import static maquette.generator.head.HeadSpace.oval;
import static maquette.generator.head.HeadSpace.ridge;
import static maquette.generator.clay.Ease.bell;
import static maquette.generator.clay.Ease.mix;
import static maquette.generator.clay.Ease.step;
import static org.joml.Math.cos;
import static org.joml.Math.sin;
import static org.joml.Math.toRadians;

/** The kinds of head. */
public enum Species {
    HUMAN(Human::anatomy),
    CANINE(Canine::anatomy),
    FELINE(Feline::anatomy),
    REPTILE(Reptile::anatomy);

    @SuppressWarnings("ImmutableEnumChecker") // An anatomy never changes, though JOML's types cannot say so.
    private final Anatomy anatomy;

    Species(Supplier<Anatomy> sculptor) {
        anatomy = sculptor.get();
    }

    Anatomy anatomy() {
        return anatomy;
    }
}
