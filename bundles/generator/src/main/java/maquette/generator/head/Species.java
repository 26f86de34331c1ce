package maquette.generator.head;

import java.util.function.Supplier;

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
