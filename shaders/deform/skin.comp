// Linear blend skinning. A point's row holds the joints that move it, each followed by its weight.

#include "deform/kernel.glsl"
#include "deform/table.glsl"

// A pose starts with its joints. The last element of each matrix is its scale, which so becomes the point's w.
layout(std430, binding = 1) readonly restrict buffer Poses { mat4 joints[]; };
layout(std430, binding = 2) restrict buffer Surface { vec4 surface[]; };

void main() {
    uint point = gl_GlobalInvocationID.x;
    if (point >= slotCount) return;

    uint firstJoint = member() * (poseStride / 16u);
    vec4 shaped = surface[at(SHAPED, point)];
    vec4 posed = vec4(0.0);
    Row influences = rowOf(point);
    for (uint i = 0u; i < influences.size; i += 2u) {
        posed += numberAt(influences, i + 1u) * (joints[firstJoint + indexAt(influences, i)] * shaped);
    }
    surface[at(POSED, point)] = posed;
}
