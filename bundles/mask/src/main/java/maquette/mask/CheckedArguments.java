package maquette.mask;

import java.util.List;
import maquette.api.Failure;
import maquette.api.mask.Arguments;
import maquette.api.mask.Field;
import maquette.api.mask.Mask;
import maquette.api.mask.MaskType;
import maquette.api.mask.Parameter;
import maquette.api.mask.Parameter.Kind;
import maquette.api.mask.Pixels;
import maquette.api.mask.Stroke;
import maquette.api.mask.Value;
import maquette.api.omnipoint.Locator;
import maquette.api.omnipoint.Triple;
import maquette.mesh.Faces;
import maquette.mesh.Figure;
import maquette.mesh.Symmetry;
import org.joml.Vector3d;
import org.joml.Vector3f;

/** Checks a mask against its type's description, so that no type has to. */
record CheckedArguments(Mask mask, Evaluation evaluation, int depth) implements Arguments {

    static Arguments of(Mask mask, MaskType.Description type, Evaluation evaluation, int depth) {
        var arguments = new CheckedArguments(mask, evaluation, depth);
        List<String> names = type.parameters().stream().map(Parameter::name).toList();
        for (String name : mask.parameters().keySet()) {
            if (!names.contains(name)) {
                throw new Failure(
                        "the " + mask.type() + " mask has no parameter \"" + name + "\". " + Choices.of(names));
            }
        }
        type.parameters().forEach(arguments::check);
        return arguments;
    }

    @Override
    public Figure figure() {
        return evaluation.subject().figure();
    }

    @Override
    public Faces faces() {
        return evaluation.subject().faces();
    }

    @Override
    public Symmetry symmetry() {
        return evaluation.subject().symmetry().get();
    }

    @Override
    public Locator locator() {
        return evaluation.locator();
    }

    @Override
    public float number(Parameter parameter) {
        return ((Value.Amount) value(parameter)).amount();
    }

    @Override
    public boolean flag(Parameter parameter) {
        return ((Value.Flag) value(parameter)).on();
    }

    @Override
    public String text(Parameter parameter) {
        return ((Value.Text) value(parameter)).text();
    }

    @Override
    public Vector3f direction(Parameter parameter) {
        return new Vector3d(((Value.Vector) value(parameter)).vector().vector())
                .normalize()
                .get(new Vector3f());
    }

    @Override
    public Vector3f position(Parameter parameter) {
        return locator().position(((Value.Point) value(parameter)).point());
    }

    @Override
    public Pixels picture(Parameter parameter) {
        return evaluation.gallery().pixels(((Value.Picture) value(parameter)).content());
    }

    @Override
    public List<Field> fields(Parameter parameter) {
        return ((Value.Nested) value(parameter))
                .masks().stream()
                        .map(inner -> evaluation.field(inner, depth + 1))
                        .toList();
    }

    @Override
    public List<Stroke> strokes(Parameter parameter) {
        return ((Value.Strokes) value(parameter)).strokes();
    }

    private Value value(Parameter parameter) {
        Value value = mask.parameters().getOrDefault(parameter.name(), parameter.standard());
        if (value == null) {
            throw wrong(parameter, "is missing: give " + parameter.kind().phrase());
        }
        return value;
    }

    private void check(Parameter parameter) {
        Value value = value(parameter);
        Kind kind = parameter.kind();
        if (!kind.holder().isInstance(value)) {
            throw wrong(parameter, "must be " + kind.phrase());
        }
        String fault = switch (value) {
            case Value.Amount(float amount)
            when amount < parameter.min() || amount > parameter.max() ->
                "must be from " + parameter.min() + " to " + parameter.max() + ", not " + amount;
            case Value.Amount(float amount)
            when kind == Kind.WHOLE && amount != Math.rint(amount) -> "must be a whole number, not " + amount;
            case Value.Text(String text)
            when kind == Kind.CHOICE && !parameter.choices().contains(text) ->
                "cannot be \"" + text + "\". " + Choices.of(parameter.choices());
            case Value.Vector(Triple way)
            when way.x() == 0 && way.y() == 0 && way.z() == 0 -> "has no length, and so points nowhere";
            case Value.Nested(List<Mask> masks)
            when kind == Kind.MASK && masks.size() != 1 -> "must be one mask, not " + masks.size();
            default -> "";
        };
        if (!fault.isEmpty()) {
            throw wrong(parameter, fault);
        }
    }

    private Failure wrong(Parameter parameter, String fault) {
        return new Failure("the " + mask.type() + " mask's \"" + parameter.name() + "\" " + fault);
    }
}
