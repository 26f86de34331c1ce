package maquette.api.mask;

import java.util.List;
import maquette.api.omnipoint.Locator;
import maquette.mesh.Faces;
import maquette.mesh.Figure;
import maquette.mesh.Symmetry;
import org.joml.Vector3f;
import org.osgi.annotation.versioning.ProviderType;

/** A mask's values, checked against its type's parameters and resolved on a figure in its bind pose. */
@ProviderType
public interface Arguments {

    Figure figure();

    Faces faces();

    Symmetry symmetry();

    Locator locator();

    float number(Parameter parameter);

    boolean flag(Parameter parameter);

    String text(Parameter parameter);

    /** A unit vector. */
    Vector3f direction(Parameter parameter);

    Vector3f position(Parameter parameter);

    Pixels picture(Parameter parameter);

    /** The fields of the nested masks. */
    List<Field> fields(Parameter parameter);

    List<Stroke> strokes(Parameter parameter);
}
