package maquette.character;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import maquette.mesh.Channel;
import maquette.mesh.Clip;
import maquette.mesh.Curve;
import maquette.mesh.Figure;
import maquette.mesh.Joint;
import maquette.mesh.Offsets;
import maquette.mesh.Skeleton;
import maquette.mesh.Vectors;
import maquette.mesh.Vertices;
import org.joml.Vector3f;

/** Moves what refers to joints and shapes by index into another figure. What has the new index -1 is left out. */
final class Renumbering {
    private Renumbering() {}

    static Vertices shapeNormals(Vertices vertices, int[] shapes) {
        Map<Integer, Offsets> normals = new HashMap<>();
        vertices.shapeNormals().forEach((shape, changes) -> normals.put(shapes[shape], changes));
        normals.remove(-1);
        return vertices.withShapeNormals(normals);
    }

    /** The source's clips on the target. A clip that has nothing left to animate is left out. */
    static List<Clip> clips(Figure source, Figure target, int[] joints, int[] shapes) {
        List<Clip> clips = new ArrayList<>();
        for (Clip clip : source.clips()) {
            List<Channel> channels = new ArrayList<>();
            for (Channel channel : clip.channels()) {
                boolean weight = channel.property() == Channel.Property.WEIGHT;
                int index = (weight ? shapes : joints)[channel.target()];
                if (index >= 0 && weight) {
                    channels.add(new Channel(index, channel.property(), channel.curve()));
                } else if (index >= 0
                        && !hangsDifferently(source.skeleton(), channel.target(), target.skeleton(), index)) {
                    Joint from = source.skeleton().joint(channel.target());
                    channels.add(new Channel(
                            index,
                            channel.property(),
                            fitted(channel, from, target.skeleton().joint(index))));
                }
            }
            if (!channels.isEmpty() || clip.channels().isEmpty()) {
                clips.add(new Clip(clip.name(), channels));
            }
        }
        return clips;
    }

    /** The keys of a part's root are in the world's space, and mean nothing once a bone leads to it. */
    private static boolean hangsDifferently(Skeleton source, int from, Skeleton target, int to) {
        int parent = target.joint(to).parent();
        return source.joint(from).parent() == Joint.NO_PARENT
                && parent != Joint.NO_PARENT
                && target.joint(parent).bone();
    }

    /** Translations count from the target's own rest, so that its bones keep their lengths. */
    private static Curve fitted(Channel channel, Joint from, Joint to) {
        Curve curve = channel.curve();
        Vector3f shift = to.rest().translation().sub(from.rest().translation(), new Vector3f());
        if (channel.property() != Channel.Property.TRANSLATION || shift.lengthSquared() == 0) {
            return curve;
        }
        float[] values = curve.values().clone();
        boolean cubic = curve.interpolation() == Curve.Interpolation.CUBIC;
        for (int key = 0; key < curve.times().length; key++) {
            Vectors.add(values, cubic ? 3 * key + 1 : key, shift);
        }
        return new Curve(curve.interpolation(), curve.width(), curve.times(), values);
    }
}
