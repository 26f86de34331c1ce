package maquette.mesh;

import java.util.List;

/** A named animation of joints and shapes. It starts at 0 s. */
public record Clip(String name, List<Channel> channels) {

    public Clip {
        channels = List.copyOf(channels);
    }

    /** The time of the last key, in seconds. */
    public float duration() {
        float duration = 0;
        for (Channel channel : channels) {
            duration = Math.max(duration, channel.curve().end());
        }
        return duration;
    }
}
