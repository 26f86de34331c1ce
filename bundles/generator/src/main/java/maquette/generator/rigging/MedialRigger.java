package maquette.generator.rigging;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import maquette.api.Failure;
import maquette.api.generator.Rigger;
import maquette.mesh.Channel;
import maquette.mesh.Clip;
import maquette.mesh.Figure;
import maquette.mesh.Mesh;
import maquette.mesh.Points;
import maquette.mesh.Vectors;
import org.osgi.service.component.annotations.Component;

/** Rigs a figure from the medial axis of its volume. */
@Component
public final class MedialRigger implements Rigger {

    @Override
    public Figure rig(Figure figure, Consumer<String> notes) {
        if (figure.skeleton().boneCount() > 0) {
            throw new Failure("it has a rig already, which a new one would discard with its weights and clips;"
                    + " to start afresh, write its bare surface with 'maquette deform' and rig that");
        }
        int[] triangles = figure.pointTriangles();
        Points points = figure.points();
        var solid = new Solid(withoutStrays(points, triangles), triangles);
        if (solid.isWideOpen) {
            notes.accept("the surface is far from closed, so its inside is a guess and joints may be astray");
        }
        Draft draft = draft(solid, notes);
        return new Figure(
                draft.skeleton(),
                new Points(points.positions(), Skinning.of(draft, triangles), points.regions()),
                figure.meshes().stream().map(MedialRigger::skinned).toList(),
                figure.shapes(),
                figure.materials(),
                figure.clips().stream()
                        .flatMap(clip -> ofShapes(clip, notes).stream())
                        .toList(),
                figure.copyright());
    }

    /** The positions, with every point that no triangle uses put on one that does, so that it adds nothing to the form. */
    private static float[] withoutStrays(Points points, int[] triangles) {
        int[] standIns = new int[points.count()];
        Arrays.fill(standIns, triangles.length == 0 ? 0 : triangles[0]);
        IntStream.of(triangles).forEach(point -> standIns[point] = point);
        return Vectors.select(points.positions(), 3, standIns);
    }

    private static Draft draft(Solid solid, Consumer<String> notes) {
        var axis = new MedialAxis(solid);
        List<Bearing> bearings = Bearing.of(solid);
        Optional<Draft> person = bearings.stream()
                .flatMap(bearing -> Humanoid.in(solid, axis, bearing).stream())
                .findFirst();
        if (person.isEmpty()) {
            notes.accept(
                    "found no upright body with two legs, two free arms and a head, so the joints have generic names"
                            + " (if it is lying down, try --up z)");
        } else if (person.get().bearing.forward().z() < 1) {
            notes.accept("the body does not face +Z; it stays as it is, and .L is its own left");
        }
        Draft draft = person.orElseGet(() -> Branches.seed(solid, axis, bearings.getFirst()));
        Branches.grow(draft, axis);
        return draft;
    }

    private static Mesh skinned(Mesh mesh) {
        return new Mesh(mesh.name(), 0, true, mesh.material(), mesh.vertices(), mesh.triangles(), mesh.polygons());
    }

    /** What a clip does to shapes. The nodes that it may have moved give way to the skeleton. */
    private static Optional<Clip> ofShapes(Clip clip, Consumer<String> notes) {
        List<Channel> kept = clip.channels().stream()
                .filter(channel -> channel.property() == Channel.Property.WEIGHT)
                .toList();
        if (kept.size() < clip.channels().size()) {
            notes.accept(
                    "the clip '" + clip.name() + "' moves nodes that the skeleton replaces; that motion is left out");
        }
        return kept.isEmpty() ? Optional.empty() : Optional.of(new Clip(clip.name(), kept));
    }
}
