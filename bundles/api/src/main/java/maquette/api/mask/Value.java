package maquette.api.mask;

import java.util.List;
import maquette.api.content.Content;
import maquette.api.omnipoint.OmniPoint;
import maquette.api.omnipoint.Triple;

/** What a mask's parameter holds. The set is closed, so files and editors handle masks of types that they never met. */
public sealed interface Value {

    record Amount(float amount) implements Value {

        public Amount {
            if (!Float.isFinite(amount)) {
                throw new IllegalArgumentException("A number must be finite");
            }
        }
    }

    record Flag(boolean on) implements Value {}

    record Text(String text) implements Value {}

    record Vector(Triple vector) implements Value {}

    record Point(OmniPoint point) implements Value {}

    /** A PNG or JPEG file. {@link Masks#importPicture} makes a small one of a user's. */
    record Picture(Content content) implements Value {}

    record Nested(List<Mask> masks) implements Value {

        public Nested {
            masks = List.copyOf(masks);
        }
    }

    /** In the order of painting. */
    record Strokes(List<Stroke> strokes) implements Value {

        public Strokes {
            strokes = List.copyOf(strokes);
        }
    }
}
