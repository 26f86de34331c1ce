package maquette.generator.clothes;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import maquette.generator.cage.Cage;
import maquette.generator.cage.Chart;
import maquette.generator.cage.Face;
import maquette.generator.cage.Loft;
import maquette.generator.plan.Slot;
import maquette.mesh.Figure;
import maquette.mesh.FloatList;
import maquette.mesh.IntList;
import maquette.mesh.Material;
import maquette.mesh.Mesh;
import maquette.mesh.Offsets;
import maquette.mesh.Vectors;
import org.joml.Vector2f;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** A garment being sewn, by one thread: a cage in which every point belongs to a spot on the skin. */
final class Garment {
    /** How many neighbours on each side a point of a free ring shares with. */
    private static final int SHARING = 3;

    private final Wearer wearer;
    private final Cage cage = new Cage();
    private final List<Spot> spots = new ArrayList<>();
    private final FloatList shades = new FloatList();
    private final IntList firstFaces = new IntList();
    private final List<int[]> freeRings = new ArrayList<>();

    Garment(Wearer wearer) {
        this.wearer = wearer;
    }

    Wearer wearer() {
        return wearer;
    }

    Cage cage() {
        return cage;
    }

    Loft loft(Fabric fabric) {
        return new Loft(cage, fabric.label());
    }

    /** The faces that follow have the whole UV square, until the garment is finished. */
    void beginPiece() {
        firstFaces.add(cage.faces().size());
    }

    int point(Spot spot, Vector3fc at) {
        return point(spot, at, 1);
    }

    /** A shade below 1 darkens a groove or a lining. */
    int point(Spot spot, Vector3fc at, float shade) {
        spots.add(spot);
        shades.add(shade);
        return cage.point(at);
    }

    Spot spot(int point) {
        return spots.get(point);
    }

    /** Closes the last ring of a tube with quads from side to side. Its first point lies at one end. */
    void lid(Fabric fabric, int[] ring) {
        beginPiece();
        int half = ring.length / 2;
        loft(fabric)
                .strip(
                        Arrays.copyOf(ring, half),
                        IntStream.range(0, half)
                                .map(i -> ring[ring.length - 1 - i])
                                .toArray(),
                        Chart.WHOLE);
    }

    /** Lets a ring share its weights and shapes among neighbours, so that it spans two legs without tearing. */
    void hangFree(int[] ring) {
        freeRings.add(ring);
    }

    Figure finish(Slot slot) {
        layOut(slot.cell());
        weigh();
        wearer.skin().shapes().forEach(this::shape);
        IntStream.range(0, spots.size()).forEach(point -> cage.colour(new Vector3f(shades.get(point)), point));
        Figure figure = cage.figure(
                slot.label(),
                wearer.armature(),
                Stream.of(Fabric.values()).map(Fabric::material).toArray(Material[]::new));
        return figure.withMeshes(
                figure.meshes().stream().map(this::withMorphUvs).toList());
    }

    /** Gives each piece a strip of the cell, in proportion to its faces. */
    private void layOut(Chart cell) {
        beginPiece();
        List<Face> faces = cage.faces();
        for (int piece = 1; piece < firstFaces.size(); piece++) {
            int first = firstFaces.get(piece - 1);
            int end = firstFaces.get(piece);
            Chart strip = cell.part(0, (float) first / faces.size(), 1, (float) end / faces.size());
            for (Face face : faces.subList(first, end)) {
                for (int u = 0; u < face.uvs().length; u += 2) {
                    face.uvs()[u] = strip.u(face.uvs()[u]);
                    face.uvs()[u + 1] = strip.v(face.uvs()[u + 1]);
                }
            }
        }
    }

    private void weigh() {
        wearer.skin().weights().forEach((joint, weights) -> {
            for (int point = 0; point < spots.size(); point++) {
                float weight = wearer.skin().value(weights, spots.get(point).place());
                if (weight > 0) {
                    cage.set(Cage.JOINT + joint, weight, point);
                }
            }
        });
        cage.channels(Cage.JOINT).forEach(joint -> freeRings.forEach(ring -> share(cage.channel(joint), 1, ring)));
    }

    private static void share(float[] field, int width, int[] ring) {
        float[] own = Vectors.select(field, width, ring);

        for (int i = 0; i < own.length; i++) {
            float sum = 0;
            for (int step = -SHARING; step <= SHARING; step++) {
                sum += own[Math.floorMod(i + width * step, own.length)];
            }
            field[width * ring[i / width] + i % width] = sum / (2 * SHARING + 1);
        }
    }

    private void shape(String name, float[] ofSkin) {
        float[] offsets = new float[3 * spots.size()];
        for (int point = 0; point < spots.size(); point++) {
            Spot spot = spots.get(point);
            boolean lining = cage.at(point).sub(spot.at(), new Vector3f()).dot(wearer.outward(spot)) < 0;
            Vectors.set(offsets, point, wearer.skin().vector(lining ? ofSkin : wearer.clothShape(name), spot.place()));
        }
        freeRings.forEach(ring -> share(offsets, 3, ring));
        float[] target = cage.positions();
        Offsets.of(offsets).addTo(target, 1);
        cage.shape(name, target);
    }

    private Mesh withMorphUvs(Mesh mesh) {
        var uvs = new FloatList();
        for (int point : mesh.vertices().points()) {
            Vector2f uv = wearer.skin().uv(spots.get(point).place());
            uvs.add(uv.x);
            uvs.add(uv.y);
        }
        return mesh.withVertices(
                mesh.vertices().withUvs(List.of(mesh.vertices().uvs().getFirst(), uvs.toArray())));
    }
}
