// Adds the shapes to the rest pose. A point's row holds the shapes that move it, each followed by its offset.

#include "deform/kernel.glsl"
#include "deform/table.glsl"
#include "deform/pose.glsl"
#include "deform/rest.glsl"

layout(std430, binding = 3) writeonly restrict buffer Surface { vec4 surface[]; };

void main() {
    uint point = gl_GlobalInvocationID.x;
    if (point >= slotCount || !rebinds()) return;

    vec3 position = restOf(point);
    Row shapes = rowOf(point);
    for (uint i = 0u; i < shapes.size; i += 4u) {
        vec3 offset = vec3(numberAt(shapes, i + 1u), numberAt(shapes, i + 2u), numberAt(shapes, i + 3u));
        position += weightOf(indexAt(shapes, i)) * offset;
    }
    surface[at(SHAPED, point)] = vec4(position, 1.0);
}
