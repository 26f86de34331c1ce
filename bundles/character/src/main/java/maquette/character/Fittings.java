package maquette.character;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BinaryOperator;
import java.util.function.Consumer;
import java.util.function.Function;
import maquette.api.wardrobe.Cloth;
import maquette.api.wardrobe.Fitter;
import maquette.api.wardrobe.Fitting;
import maquette.mesh.Offsets;

/** What one provider has fitted, shared by all characters that have the same body and garments. */
final class Fittings {
    private final Fitter fitter;
    private final Memo<List<?>, Fitted> outfits = new Memo<>(Workshop.MOST_BODIES);
    private final Memo<Body, BinaryOperator<Offsets>> refits = new Memo<>(Workshop.MOST_BODIES);

    /** @param problems the garments that were left out */
    record Fitted(Fitting fitting, List<String> problems) {}

    Fittings(Fitter fitter) {
        this.fitter = fitter;
    }

    Fitter fitter() {
        return fitter;
    }

    /** A map's shape on a body that came dressed, with its cloth pushed clear. */
    Offsets refitted(Body body, Offsets tight, Offsets loose) {
        return refits.get(body, () -> fitter.refit(body.figure(), body.skin())).apply(tight, loose);
    }

    /**
     * @param key all that the clothes depend on
     * @param clothes makes them, and tells of those that it cannot
     */
    Fitted on(Body body, List<?> key, Function<Consumer<String>, List<Cloth>> clothes) {
        return outfits.get(key, () -> {
            List<String> problems = new ArrayList<>();
            Fitting fitting = fitter.fit(body.figure(), body.skin(), clothes.apply(problems::add), problems::add);
            return new Fitted(fitting, List.copyOf(problems));
        });
    }
}
