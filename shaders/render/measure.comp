// Bounds the surface with one work group.
#include "render/stage.glsl"

#define THREADS 256
layout(local_size_x = THREADS) in;

layout(std430, binding = 0) readonly buffer Positions { vec4 positions[]; };
layout(std430, binding = 1) readonly buffer Slots { uint pointSlots[]; };
layout(std430, binding = 2) writeonly buffer Result { Stage stage; };

layout(location = 0) uniform uint pointCount;
layout(location = 1) uniform vec4 seen; // a sphere round what the camera shows
layout(location = 2) uniform float highestFloor;

shared vec3 lows[THREADS];
shared vec3 highs[THREADS];

void main() {
    uint thread = gl_LocalInvocationIndex;
    vec3 low = positions[pointSlots[0]].xyz;
    vec3 high = low;
    for (uint point = thread; point < pointCount; point += THREADS) {
        vec3 position = positions[pointSlots[point]].xyz;
        low = min(low, position);
        high = max(high, position);
    }
    lows[thread] = low;
    highs[thread] = high;
    memoryBarrierShared();
    barrier();
    if (thread == 0) {
        for (uint other = 1; other < THREADS; other++) {
            low = min(low, lows[other]);
            high = max(high, highs[other]);
        }
        // The margin leaves room for shadows to fade out at the edge of their maps.
        vec4 whole = vec4((low + high) / 2, max(0.6 * distance(low, high), 1e-12));
        stage = Stage(whole, seen.w < whole.w ? seen : whole, min(low.y, highestFloor));
    }
}
