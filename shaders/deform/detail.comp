// Puts the detail back on the smoothed, posed surface. A rebind first captures it from the shaped one.

#include "deform/kernel.glsl"
#include "deform/frame.glsl"
#include "deform/pose.glsl"

// The four points whose two chords span the smoothed surface at each point.
layout(std430, binding = 0) readonly restrict buffer Crosses { uvec4 crosses[]; };
layout(std430, binding = 2) readonly restrict buffer Smoothed { vec4 smoothed[]; };
layout(std430, binding = 3) restrict buffer Details { vec4 details[]; };
layout(std430, binding = 4) restrict buffer Surface { vec4 surface[]; };

vec3 chord(uint field, uint from, uint to) {
    return smoothed[at(field, to)].xyz - smoothed[at(field, from)].xyz;
}

// The smoothed surface's frame at a point.
mat3 frame(uint field, uint point) {
    uvec4 ends = crosses[point];
    return chordFrame(chord(field, ends.x, ends.z), chord(field, ends.y, ends.w));
}

vec3 capture(uint point) {
    vec3 offset = surface[at(SHAPED, point)].xyz - smoothed[at(SHAPED, point)].xyz;
    return transpose(frame(SHAPED, point)) * offset;
}

vec3 restore(uint point, vec3 detail) {
    vec4 base = smoothed[at(POSED, point)];
    return base.xyz + frame(POSED, point) * scaled(detail, base.w);
}

void main() {
    uint point = gl_GlobalInvocationID.x;
    if (point >= slotCount) return;

    uint own = member() * slotCount + point;
    if (rebinds()) {
        details[own] = vec4(capture(point), 0.0);
    }
    surface[at(POSED, point)] = vec4(restore(point, details[own].xyz), 1.0);
}
