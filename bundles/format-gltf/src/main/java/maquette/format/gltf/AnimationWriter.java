package maquette.format.gltf;

import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import maquette.mesh.Channel;
import maquette.mesh.Channel.Property;
import maquette.mesh.Clip;
import maquette.mesh.Curve;
import maquette.mesh.Curve.Interpolation;
import maquette.mesh.Figure;

/** Writes clips. Keys go out as they are, unless glTF cannot hold them so. */
final class AnimationWriter {
    private final Figure figure;
    private final NodeWriter nodes;
    private final List<List<Integer>> targetsOfGroups;
    private final BufferWriter buffer;
    private final Map<FloatBuffer, Integer> clocks = new HashMap<>();
    private final Map<Output, Integer> outputs = new HashMap<>();

    /**
     * The values of a sampler, which clips often have in common.
     *
     * @param hash of the values, since a buffer's own drops their fractions
     */
    private record Output(int hash, FloatBuffer values, Property property) {}

    private record Track(int node, Property property) {}

    AnimationWriter(Figure figure, NodeWriter nodes, List<List<Integer>> targetsOfGroups, BufferWriter buffer) {
        this.figure = figure;
        this.nodes = nodes;
        this.targetsOfGroups = targetsOfGroups;
        this.buffer = buffer;
    }

    Members animation(Clip clip) {
        List<Members> samplers = new ArrayList<>();
        List<Members> channels = new ArrayList<>();
        tracks(clip).forEach((track, curves) -> {
            String path = track.property == Property.WEIGHT
                    ? "weights"
                    : track.property.name().toLowerCase(Locale.ROOT);
            channels.add(Members.of("sampler", Members.append(samplers, sampler(curves, track.property)))
                    .with("target", Members.of("node", track.node).with("path", path)));
        });
        return Members.named(clip.name()).with("samplers", samplers).with("channels", channels);
    }

    /** The curves of each animated property: one, or one for each morph target. */
    private Map<Track, List<Curve>> tracks(Clip clip) {
        Map<Track, List<Curve>> tracks = new LinkedHashMap<>();
        Map<Integer, Curve> weights = new HashMap<>();
        for (Channel channel : clip.channels()) {
            if (channel.property() == Property.WEIGHT) {
                weights.put(channel.target(), channel.curve());
            } else {
                tracks.put(new Track(channel.target(), channel.property()), List.of(channel.curve()));
            }
        }
        for (int group = 0; group < targetsOfGroups.size(); group++) {
            List<Integer> shapes = targetsOfGroups.get(group);
            Track track = new Track(nodes.holder(group), Property.WEIGHT);
            shapes.stream()
                    .filter(weights::containsKey)
                    .findFirst()
                    .map(weights::get)
                    .ifPresent(model -> tracks.put(
                            track,
                            shapes.stream()
                                    .map(shape -> weights.containsKey(shape)
                                            ? weights.get(shape)
                                            : still(
                                                    model,
                                                    figure.shapes().get(shape).weight()))
                                    .toList()));
        }
        if (tracks.isEmpty()) {
            // An animation must have a channel. This one changes nothing, and keeps the clip's name and index.
            float[] place = NodeWriter.floats(
                    figure.skeleton().joint(nodes.animatable()).rest().translation());
            tracks.put(
                    new Track(nodes.animatable(), Property.TRANSLATION),
                    List.of(new Curve(Interpolation.STEP, 3, new float[1], place)));
        }
        return tracks;
    }

    /** A constant weight on the keys of another curve. */
    private static Curve still(Curve model, float weight) {
        float[] values = new float[model.values().length];
        int step = Keys.valuesPerKey(model.interpolation());
        for (int at = step / 2; at < values.length; at += step) {
            values[at] = weight;
        }
        return new Curve(model.interpolation(), 1, model.times(), values);
    }

    private Members sampler(List<Curve> given, Property property) {
        List<Curve> curves = fitOneSampler(given) ? given : Keys.onCommonKeys(given);
        Curve first = curves.getFirst();
        float[] values = new float[curves.size() * first.values().length];
        for (int i = 0; i < values.length; i++) {
            values[i] = curves.get(i % curves.size()).values()[i / curves.size()];
        }
        if (property == Property.ROTATION) {
            Keys.makeRotationsUnit(first.interpolation(), values);
        }
        return Members.of(
                        "input",
                        clocks.computeIfAbsent(FloatBuffer.wrap(first.times()), times -> buffer.times(times.array())))
                .with(
                        "output",
                        outputs.computeIfAbsent(
                                new Output(Arrays.hashCode(values), FloatBuffer.wrap(values), property),
                                _ -> buffer.numbers(values, property.width())))
                .with(
                        "interpolation",
                        first.interpolation() == Interpolation.CUBIC
                                ? "CUBICSPLINE"
                                : first.interpolation().name());
    }

    private static boolean fitOneSampler(List<Curve> curves) {
        Curve first = curves.getFirst();
        return first.times()[0] >= 0
                && (first.interpolation() != Interpolation.CUBIC || first.times().length > 1)
                && curves.stream()
                        .allMatch(curve -> curve.interpolation() == first.interpolation()
                                && Arrays.equals(curve.times(), first.times()));
    }
}
