package maquette.generator.cage;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.IntFunction;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import maquette.generator.clay.Warp;
import maquette.mesh.Figure;
import maquette.mesh.FloatList;
import maquette.mesh.IntList;
import maquette.mesh.Material;
import maquette.mesh.Vectors;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * Polygons under construction, by one thread. Points carry named channels, which are 0 until set and which subdivision
 * blends: skin weights, regions, colour, and whatever else a sculptor wants to remember. {@link Loft} adds faces by the
 * ring.
 */
public final class Cage {
    /** Begins the name of a channel of skin weights. They need not sum to 1. */
    public static final String JOINT = "joint:";

    /** Begins the name of a channel that becomes a region. */
    public static final String REGION = "region:";

    /** How much red, green and blue a point's colour lacks, so that an unpainted point is white. */
    static final List<String> SHADE = List.of("shade:red", "shade:green", "shade:blue");

    /** A seam, and the points on it from its turn 0 onwards. */
    public record Hem(Seam seam, int[] ring) {}

    final List<Vector3f> points = new ArrayList<>();
    final Map<String, float[]> channels = new TreeMap<>();
    final Map<String, float[]> shapes = new LinkedHashMap<>();
    final Set<Edge> creases = new LinkedHashSet<>();
    private final List<Face> faces = new ArrayList<>();
    private final List<Hem> hems = new ArrayList<>();

    /** Adds a point, and returns its number. */
    public int point(Vector3fc at) {
        points.add(new Vector3f(at));
        return points.size() - 1;
    }

    public int[] ring(int count, IntFunction<? extends Vector3fc> places) {
        return IntStream.range(0, count).map(i -> point(places.apply(i))).toArray();
    }

    /** Adds a ring that stays on a seam, in the seam's order and with its weights. */
    public int[] ring(Seam seam) {
        int[] ring = ring(seam.edges(), seam.controls()::get);
        hem(seam, ring);
        return ring;
    }

    /** Ties a ring to a seam, whichever way round it runs and wherever it starts. */
    public void hem(Seam seam, int[] ring) {
        List<Vector3f> controls = seam.controls();
        int[] aligned = Loft.aligned(this, ring, controls);
        for (int i = 0; i < aligned.length; i++) {
            at(aligned[i]).set(controls.get(i));
        }
        weigh(seam.weights(), aligned);
        hems.add(new Hem(seam, aligned));
    }

    /** The cage's own list, to add to and remove from. Points that no face uses vanish on subdivision. */
    public List<Face> faces() {
        return faces;
    }

    public List<Hem> hems() {
        return hems;
    }

    public int pointCount() {
        return points.size();
    }

    /** The points that were added since there were {@code first}. */
    public int[] pointsFrom(int first) {
        return IntStream.range(first, pointCount()).toArray();
    }

    /** A point's own position: changing it moves the point. */
    public Vector3f at(int point) {
        return points.get(point);
    }

    public float[] positions() {
        var positions = new FloatList();
        points.forEach(positions::add);
        return positions.toArray();
    }

    public void moveTo(float[] positions) {
        for (int point = 0; point < pointCount(); point++) {
            Vectors.get(positions, point, at(point));
        }
    }

    /** Keeps the edges along a path sharp. */
    public void crease(int... path) {
        for (int i = 1; i < path.length; i++) {
            creases.add(Edge.between(path[i - 1], path[i]));
        }
    }

    /** A channel's own array, which has a value for each point so far and is good until a point is added. */
    public float[] channel(String name) {
        float[] values = channels.getOrDefault(name, new float[0]);
        if (values.length != pointCount()) {
            values = Arrays.copyOf(values, pointCount());
            channels.put(name, values);
        }
        return values;
    }

    /** The names of the channels that begin with a prefix, in order. */
    public List<String> channels(String prefix) {
        return channels.keySet().stream()
                .filter(name -> name.startsWith(prefix))
                .toList();
    }

    public void set(String channel, float value, int... which) {
        float[] values = channel(channel);
        for (int point : which) {
            values[point] = value;
        }
    }

    /** Sets a channel everywhere, from each point's position. */
    public void paint(String channel, ToDoubleFunction<Vector3fc> brush) {
        float[] values = channel(channel);
        for (int point = 0; point < values.length; point++) {
            values[point] = (float) brush.applyAsDouble(at(point));
        }
    }

    /** Replaces the skin weights of some points. */
    public void weigh(Map<String, Float> weights, int... which) {
        channels(JOINT).forEach(channel -> set(channel, 0, which));
        weights.forEach((joint, weight) -> set(JOINT + joint, weight, which));
    }

    /** Gives some points a linear colour. */
    public void colour(Vector3fc colour, int... which) {
        for (int i = 0; i < SHADE.size(); i++) {
            set(SHADE.get(i), 1 - colour.get(i), which);
        }
    }

    /** Adds a shape, from where it puts each point. Shapes come after the last point and after mirroring. */
    public void shape(String name, float[] target) {
        float[] offsets = positions();
        for (int i = 0; i < offsets.length; i++) {
            offsets[i] = target[i] - offsets[i];
        }
        shapes.put(name, offsets);
    }

    public void shape(String name, Warp warp) {
        shape(name, warp.moved(positions()));
    }

    /**
     * Adds the mirror image about x = 0, sharing the points on that plane and swapping .L and .R in channels' names.
     *
     * @param chart the UVs are mirrored about its middle
     * @return each earlier point's twin
     */
    public int[] mirror(Chart chart) {
        return Mirror.complete(this, chart);
    }

    /** A new cage after some steps of Catmull-Clark subdivision, with its hems exactly on their seams. */
    public Cage subdivided(int level) {
        Cage fine = this;
        for (int step = 0; step < level; step++) {
            fine = new Subdivision(fine).cage();
        }
        for (Hem hem : fine.hems) {
            for (int i = 0; i < hem.ring.length; i++) {
                fine.at(hem.ring[i]).set(hem.seam.point(i, hem.ring.length));
            }
        }
        return fine;
    }

    /** A truss of the edges at their present lengths, with the hems pinned. */
    public Truss truss() {
        var bars = new IntList();
        for (Edge edge : Edge.of(faces).keySet()) {
            bars.add(edge.low());
            bars.add(edge.high());
        }
        var truss = new Truss(positions(), bars.toArray());
        hems.forEach(hem -> truss.pin(hem.ring));
        return truss;
    }

    /**
     * The cage as it stands, as a part with the joints that it names. A point with no weights follows the root.
     *
     * @param materials those that faces name; any other is plain white
     */
    public Figure figure(String name, Armature armature, Material... materials) {
        return new Mould(this, armature).figure(name, List.of(materials));
    }
}
