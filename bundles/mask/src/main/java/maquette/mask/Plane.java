package maquette.mask;

import maquette.api.mask.Arguments;
import maquette.api.mask.Field;
import maquette.api.mask.Mask;
import maquette.api.mask.MaskType;
import maquette.api.mask.Parameter;
import maquette.api.mask.Parameter.Kind;
import org.joml.Vector3fc;
import org.osgi.service.component.annotations.Component;

/** All that lies on one side of a plane, whose edge may be soft and ragged. */
@Component
public final class Plane implements MaskType {
    private static final Parameter POINT = Parameter.required("point", "Point", Kind.POINT);
    private static final Parameter DIRECTION = Parameter.direction("direction", "Towards", 0, 1, 0);
    private static final Parameter SOFTNESS = Parameter.ranged("softness", "Softness", Kind.LENGTH, 0, 100, 0.1f);
    private static final Parameter NOISE = Parameter.ranged("noise", "Noise", Kind.LENGTH, 0, 100, 0);
    private static final Parameter NOISE_SIZE =
            Parameter.ranged("noise-size", "Noise size", Kind.LENGTH, 0.001f, 100, 0.06f);

    @Override
    public Description description() {
        return Description.of("plane", "Plane", POINT, DIRECTION, SOFTNESS, NOISE, NOISE_SIZE, Noise.SEED);
    }

    @Override
    public boolean isLocal(Mask mask) {
        return true;
    }

    @Override
    public Field field(Arguments arguments) {
        Vector3fc direction = arguments.direction(DIRECTION);
        float level = arguments.position(POINT).dot(direction);
        float half = arguments.number(SOFTNESS) / 2;
        float amplitude = arguments.number(NOISE);
        float size = arguments.number(NOISE_SIZE);
        var noise = new Noise((int) arguments.number(Noise.SEED));
        Field field = sample -> {
            float height = sample.position().dot(direction) - level;
            if (Math.abs(height) < half + amplitude) {
                height += amplitude * Math.clamp(noise.fractal(sample.position(), size, 0.5f), -1, 1);
            }
            return Ramp.up(-half, half, height);
        };
        return new Shortcut(
                arguments.faces(),
                field,
                position -> position.dot(direction) - level,
                -half - amplitude,
                half + amplitude,
                0);
    }
}
