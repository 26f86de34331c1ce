package maquette.mask;

import java.util.List;
import maquette.api.mask.Arguments;
import maquette.api.mask.Field;
import maquette.api.mask.MaskType;
import maquette.api.mask.Parameter;
import maquette.api.mask.Parameter.Kind;
import maquette.api.mask.Value;
import org.osgi.service.component.annotations.Component;

/** Strokes of a brush, kept as their paths and so as sharp at any resolution. */
@Component
public final class Painted implements MaskType {
    private static final Parameter STROKES =
            Parameter.of("strokes", "Strokes", Kind.STROKES, new Value.Strokes(List.of()));

    @Override
    public Description description() {
        return Description.of("painted", "Painted", STROKES);
    }

    @Override
    public Field field(Arguments arguments) {
        return new Painting(arguments.strokes(STROKES), arguments.locator());
    }
}
