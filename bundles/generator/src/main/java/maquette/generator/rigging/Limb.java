package maquette.generator.rigging;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import maquette.generator.rigging.MedialAxis.Node;
import maquette.mesh.Vectors;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** A stretch of the medial axis, smoothed and centred in its cross-sections. A station is a length along it, in cells. */
final class Limb {
    private static final int SPOKES = 16;

    /** A spoke that is this many times longer than the limb is deep has run into some other part. */
    private static final float SPOKE_REACH = 2.5f;

    private static final int SMOOTHING_STEPS = 8;

    /** No spoke of a free limb is this many times longer than the limb is thick. */
    private static final float FLARE = 1.8f;

    private record Section(Vector3f centre, float girth, float longestSpoke) {}

    private final Solid solid;
    private final float usualDepth;
    private final List<Vector3f> line;
    private final List<Section> sections;

    Limb(Solid solid, List<Node> nodes) {
        this.solid = solid;
        usualDepth = nodes.stream().map(node -> node.depth).sorted().toList().get(nodes.size() / 2);
        List<Vector3f> rough =
                even(nodes.stream().map(node -> new Vector3f(node.at)).toList());
        line = even(sections(rough).stream().map(Section::centre).toList());
        sections = sections(line);
    }

    /** The last station. */
    int end() {
        return line.size() - 1;
    }

    Vector3f at(double station) {
        double within = Math.clamp(station, 0, end());
        int before = (int) within;
        return line.get(before).lerp(line.get(Math.min(before + 1, end())), (float) (within - before), new Vector3f());
    }

    /** The radius of the cross-section. */
    float girth(double station) {
        return sections.get(Math.clamp(Math.round(station), 0, end())).girth;
    }

    /** Going back from a station, the last one at which the limb is free of the body: an armpit or the crotch. */
    int pit(double from) {
        int station = (int) from;
        while (station > 0 && sections.get(station - 1).longestSpoke < FLARE * girth(station + girth(station))) {
            station--;
        }
        return station;
    }

    /** How much thinner the limb is at a station than on both sides within some reach, from 0 to 1. */
    double waist(int station, double reach) {
        double before = girth(station);
        double after = before;
        for (int step = 1; step <= reach; step++) {
            before = Math.max(before, girth(station - step));
            after = Math.max(after, girth(station + step));
        }
        return 1 - girth(station) / Math.min(before, after);
    }

    /** The way from the straight line between two stations to a third. */
    Vector3f bow(int station, double from, double to) {
        Vector3f chord = Vectors.unit(at(to).sub(at(from)));
        Vector3f offset = at(station).sub(at(from));
        return offset.fma(-offset.dot(chord), chord);
    }

    /** The station that is nearest to a height. */
    int level(float y) {
        return best(0, end(), station -> -Math.abs(at(station).y - y));
    }

    /** The station in a range that scores highest. */
    int best(double from, double to, IntToDoubleFunction score) {
        return IntStream.rangeClosed((int) from, (int) Math.max(from, to))
                .boxed()
                .max(Comparator.comparingDouble(score::applyAsDouble))
                .orElseThrow();
    }

    private List<Section> sections(List<Vector3f> places) {
        return IntStream.range(0, places.size())
                .mapToObj(i -> section(
                        places.get(i),
                        places.get(Math.min(i + 3, places.size() - 1))
                                .sub(places.get(Math.max(i - 3, 0)), new Vector3f())))
                .toList();
    }

    private Section section(Vector3fc at, Vector3f along) {
        Vector3f spoke = Vectors.across(new Vector3f(0, 0, 1), Vectors.unit(along));
        float reach = SPOKE_REACH * Math.max(solid.depthAt(at), usualDepth) + 1;
        var centre = new Vector3f(at);
        float squares = 0;
        float longest = 0;
        for (int pair = 0; pair < SPOKES / 2; pair++) {
            float out = toSurface(at, spoke, reach);
            float back = toSurface(at, spoke.negate(new Vector3f()), reach);
            if (out < reach && back < reach) {
                centre.fma(2 * (out - back) / SPOKES, spoke);
            }
            longest = Math.max(longest, Math.max(out, back));
            squares += out * out + back * back;
            spoke.rotateAxis(2 * (float) Math.PI / SPOKES, along.x, along.y, along.z);
        }
        return new Section(centre, Math.max((float) Math.sqrt(squares / SPOKES), 0.5f), longest);
    }

    private float toSurface(Vector3fc from, Vector3fc direction, float reach) {
        var at = new Vector3f();
        for (float length = 0; length < reach; length += 0.25f) {
            if (solid.depthAt(from.fma(length, direction, at)) < 0) {
                return length;
            }
        }
        return reach;
    }

    /** Smooths a line, and gives it a place at every cell of its length. */
    private static List<Vector3f> even(List<Vector3f> places) {
        for (int step = 0; step < SMOOTHING_STEPS; step++) {
            for (int i = 1; i < places.size() - 1; i++) {
                places.get(i).lerp(places.get(i - 1).lerp(places.get(i + 1), 0.5f, new Vector3f()), 0.5f);
            }
        }
        var even = new ArrayList<>(List.of(places.getFirst()));
        float length = 0;
        for (int i = 1; i < places.size(); i++) {
            float step = places.get(i).distance(places.get(i - 1));
            for (length += step; length > even.size(); ) {
                even.add(places.get(i).lerp(places.get(i - 1), (length - even.size()) / step, new Vector3f()));
            }
        }
        return even;
    }
}
