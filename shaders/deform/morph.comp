// Adds the shapes to the rest pose. A point's row holds the shapes that move it, each followed by its offset.

#include "deform/kernel.glsl"
#include "deform/table.glsl"

layout(std430, binding = 1) readonly restrict buffer Weights { float weights[]; };
layout(std430, binding = 2) readonly restrict buffer Rest { float rest[]; };
layout(std430, binding = 3) writeonly restrict buffer Surface { vec4 surface[]; };

void main() {
    uint point = gl_GlobalInvocationID.x;
    if (point >= slotCount) return;

    vec3 position = vec3(rest[3u * point], rest[3u * point + 1u], rest[3u * point + 2u]);
    Row shapes = rowOf(point);
    for (uint i = 0u; i < shapes.size; i += 4u) {
        vec3 offset = vec3(numberAt(shapes, i + 1u), numberAt(shapes, i + 2u), numberAt(shapes, i + 3u));
        position += weights[indexAt(shapes, i)] * offset;
    }
    surface[at(SHAPED, point)] = vec4(position, 1.0);
}
