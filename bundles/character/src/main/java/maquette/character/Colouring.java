package maquette.character;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import maquette.api.character.Recipe;
import maquette.api.mask.Mask;
import maquette.api.texture.Look;
import maquette.api.texture.Looks;
import maquette.api.texture.TextureBuilder;
import maquette.api.texture.Textures;
import maquette.mesh.Figure;
import maquette.mesh.Material;
import maquette.mesh.Mesh;
import maquette.mesh.Shape;
import org.joml.Vector3f;

/** One evaluator's colour stage: base colours, and looks as textures or, where none are to be had, as vertex colours. */
final class Colouring {
    private final Workshop workshop;
    private final Socket<Textures>.Loan<TextureBuilder> builder;
    private final Stage<Base> grounds = new Stage<>();
    private final Stage<Base> results = new Stage<>();

    Colouring(Workshop workshop) {
        this.workshop = workshop;
        builder = workshop.textures.loan();
    }

    /**
     * @param shapes those that masks may name
     * @param masks gives a weight for each point
     */
    Base on(Base base, List<Shape> shapes, Recipe recipe, Function<Mask, float[]> masks) {
        Looks looks = recipe.looks();
        return results.get(
                List.of(
                        base,
                        recipe.colours(),
                        looks.first(),
                        looks.second(),
                        looks.size(),
                        workshop.maskTypes(),
                        workshop.textures.changes()),
                () -> {
                    Base ground = ground(base, looks);
                    boolean wanted = looks.size() != Looks.UNTEXTURED
                            && looks.layers().findAny().isPresent();
                    return wanted && workshop.textures.find().isPresent()
                            ? textured(ground, shapes, recipe, masks)
                            : Paintwork.on(ground, recipe.colours(), looks.first(), masks);
                });
    }

    private Base textured(Base base, List<Shape> shapes, Recipe recipe, Function<Mask, float[]> masks) {
        List<Material> materials =
                Paintwork.on(base, recipe.colours(), Look.PLAIN, masks).figure().materials();
        List<String> problems = new ArrayList<>(base.problems());
        TextureBuilder own = builder.get(List.of(base.figure()), textures -> textures.builder(base.figure(), shapes));
        return new Base(own.build(materials, recipe.looks(), problems::add), problems);
    }

    /** Meshes that have no material get one as soon as a stack asks for it. */
    private Base ground(Base base, Looks looks) {
        Figure figure = base.figure();
        boolean asked = Stream.of(looks.first(), looks.second())
                .anyMatch(look -> look.stacks().containsKey(Look.NO_MATERIAL));
        if (!asked || figure.meshes().stream().allMatch(mesh -> mesh.material() != Mesh.NO_MATERIAL)) {
            return base;
        }
        return grounds.get(List.of(base), () -> {
            List<Material> materials = new ArrayList<>(figure.materials());
            materials.add(Material.plain(Look.NO_MATERIAL, new Vector3f(0.8f), 0.8f));
            List<Mesh> meshes = figure.meshes().stream()
                    .map(mesh -> mesh.material() == Mesh.NO_MATERIAL ? mesh.withMaterial(materials.size() - 1) : mesh)
                    .toList();
            return new Base(figure.withMaterials(materials).withMeshes(meshes), base.problems());
        });
    }
}
