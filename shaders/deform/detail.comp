// Puts the detail back on the smoothed, posed surface. A rebind first captures it from the shaped one.

#include "deform/kernel.glsl"

layout(location = 2) uniform bool rebinding;

// The four points whose two chords span the smoothed surface at each point.
layout(std430, binding = 0) readonly restrict buffer Crosses { uvec4 crosses[]; };
layout(std430, binding = 1) readonly restrict buffer Smoothed { vec4 smoothed[]; };
layout(std430, binding = 2) restrict buffer Details { vec4 details[]; };
layout(std430, binding = 3) restrict buffer Surface { vec4 surface[]; };

// LEAST_SQUARE is a normal float, so a device that flushes denormals to zero still gets a finite vector.
vec3 unit(vec3 vector) {
    return vector * inversesqrt(dot(vector, vector) + LEAST_SQUARE);
}

vec3 chord(uint field, uint from, uint to) {
    return smoothed[at(field, to)].xyz - smoothed[at(field, from)].xyz;
}

// The smoothed surface's frame at a point. The tangent is one chord plus the other turned a right angle back, so a
// shear, which turns the two in opposite ways, leaves it be.
mat3 frame(uint field, uint point) {
    uvec4 ends = crosses[point];
    vec3 first = chord(field, ends.x, ends.z);
    vec3 second = chord(field, ends.y, ends.w);
    vec3 normal = unit(cross(first, second));
    vec3 tangent = unit(cross(second, normal) + first);
    return mat3(tangent, cross(normal, tangent), normal);
}

vec3 capture(uint point) {
    vec3 offset = surface[at(SHAPED, point)].xyz - smoothed[at(SHAPED, point)].xyz;
    return transpose(frame(SHAPED, point)) * offset;
}

vec3 restore(uint point, vec3 detail) {
    vec4 base = smoothed[at(POSED, point)];
    // A mirror turns the frame's normal inward, and the scale's sign turns it back.
    vec3 scale = vec3(abs(base.ww), base.w);
    return base.xyz + frame(POSED, point) * (scale * detail);
}

void main() {
    uint point = gl_GlobalInvocationID.x;
    if (point >= slotCount) return;

    if (rebinding) {
        details[point] = vec4(capture(point), 0.0);
    }
    surface[at(POSED, point)] = vec4(restore(point, details[point].xyz), 1.0);
}
