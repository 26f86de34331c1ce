package maquette.format.gltf;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import maquette.mesh.Channel;
import maquette.mesh.Channel.Property;
import maquette.mesh.Clip;
import maquette.mesh.Curve;
import maquette.mesh.Curve.Interpolation;

/** Reads the animations. A node's weights are one curve in the file, and a curve for each shape in a figure. */
final class AnimationReader {
    private static final Map<String, Property> PATHS = Map.of(
            "translation", Property.TRANSLATION,
            "rotation", Property.ROTATION,
            "scale", Property.SCALE,
            "weights", Property.WEIGHT);

    private final Document document;

    /** For each clip, the sampler of each animated property. Where a file names one twice, the last counts. */
    private final List<Map<Track, Json>> samplers = new ArrayList<>();

    private final Map<Integer, List<Integer>> clipsWithWeights = new HashMap<>();
    private final Map<Integer, float[]> clocks = new HashMap<>();

    private record Track(int joint, Property property) {}

    AnimationReader(Document document, Hierarchy hierarchy, Budget budget) {
        this.document = document;
        for (Json animation : document.get("animations").items()) {
            Map<Track, Json> tracks = new LinkedHashMap<>();
            for (Json channel : animation.get("channels").items()) {
                Json target = channel.get("target");
                Property property = PATHS.get(target.get("path").text(""));
                int joint = target.get("node").present() ? hierarchy.joint(target.get("node")) : Hierarchy.ABSENT;
                if (property != null && joint != Hierarchy.ABSENT) {
                    Json sampler = channel.get("sampler").in(animation.get("samplers"));
                    Accessor output = document.accessor(sampler.get("output"));
                    int keys = document.accessor(sampler.get("input")).count();
                    budget.addNumbers(sampler, keys + (long) output.count() * output.width());
                    if (keys > 0
                            && tracks.put(new Track(joint, property), sampler) == null
                            && property == Property.WEIGHT) {
                        clipsWithWeights
                                .computeIfAbsent(joint, _ -> new ArrayList<>())
                                .add(samplers.size());
                    }
                }
            }
            samplers.add(tracks);
        }
    }

    /** The clips with the channels that move joints. */
    List<Clip> jointClips() {
        List<String> names = names();
        List<Clip> clips = new ArrayList<>();
        for (Map<Track, Json> tracks : samplers) {
            List<Channel> channels = new ArrayList<>();
            tracks.forEach((track, sampler) -> {
                if (track.property != Property.WEIGHT) {
                    channels.add(new Channel(track.joint, track.property, curve(sampler, track.property.width())));
                }
            });
            clips.add(new Clip(names.get(clips.size()), channels));
        }
        return clips;
    }

    /** For each morph target of the mesh on a joint, its curves by the index of their clip. */
    List<Map<Integer, Curve>> weightCurves(int joint, int targets) {
        List<Map<Integer, Curve>> curves = new ArrayList<>();
        for (int target = 0; target < targets; target++) {
            curves.add(new TreeMap<>());
        }
        for (int clip : targets == 0 ? List.<Integer>of() : clipsWithWeights.getOrDefault(joint, List.of())) {
            Json sampler = Objects.requireNonNull(samplers.get(clip).get(new Track(joint, Property.WEIGHT)));
            float[] all = values(sampler, targets);
            for (int target = 0; target < targets; target++) {
                float[] own = new float[all.length / targets];
                for (int i = 0; i < own.length; i++) {
                    own[i] = all[i * targets + target];
                }
                curves.get(target).put(clip, new Curve(interpolation(sampler), 1, times(sampler), own));
            }
        }
        return curves;
    }

    private List<String> names() {
        List<String> names = new ArrayList<>();
        document.get("animations")
                .items()
                .forEach(animation -> names.add(animation.get("name").text("")));
        Set<String> taken = new HashSet<>(names);
        for (int clip = 0; clip < names.size(); clip++) {
            for (String name = "clip_" + clip; names.get(clip).isEmpty(); name += "_") {
                names.set(clip, taken.add(name) ? name : "");
            }
        }
        return names;
    }

    private Curve curve(Json sampler, int width) {
        float[] values = values(sampler, width);
        if (width == Property.ROTATION.width()) {
            Keys.makeRotationsUnit(interpolation(sampler), values);
        }
        return new Curve(interpolation(sampler), width, times(sampler), values);
    }

    private float[] values(Json sampler, int width) {
        float[] values = document.accessor(sampler.get("output")).floats(null);
        int keys = times(sampler).length;
        long needed = (long) keys * width * Keys.valuesPerKey(interpolation(sampler));
        if (values.length != needed) {
            throw sampler.failure("its " + keys + " keys need " + needed + " numbers, but it has " + values.length);
        }
        return values;
    }

    /** Exporters write two keys at one time to make a jump. The second moves to the next moment that a float has. */
    private float[] times(Json sampler) {
        return clocks.computeIfAbsent(sampler.get("input").count(), _ -> {
            Accessor input = document.accessor(sampler.get("input")).ofWidth(1);
            float[] times = input.floats(null);
            float written = times[0];
            for (int key = 1; key < times.length; key++) {
                if (times[key] < written) {
                    throw input.failure("time runs backwards at key " + key);
                }
                written = times[key];
                times[key] = Math.max(written, Math.nextUp(times[key - 1]));
            }
            return times;
        });
    }

    private static Interpolation interpolation(Json sampler) {
        Json name = sampler.get("interpolation");
        return switch (name.text("LINEAR")) {
            case "LINEAR" -> Interpolation.LINEAR;
            case "STEP" -> Interpolation.STEP;
            case "CUBICSPLINE" -> Interpolation.CUBIC;
            default -> throw name.failure("must be LINEAR, STEP or CUBICSPLINE");
        };
    }
}
