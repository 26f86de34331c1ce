// One pass of Laplacian smoothing, over a field for each z of the dispatch.
// A point's row holds the share of its mobility that falls to each neighbour, and then its ring.

#include "deform/kernel.glsl"
#include "deform/table.glsl"
#include "deform/pose.glsl"

layout(location = 1) uniform float strength;

layout(std430, binding = 2) readonly restrict buffer Before { vec4 before[]; };
layout(std430, binding = 3) writeonly restrict buffer After { vec4 after[]; };

void main() {
    uint point = gl_GlobalInvocationID.x;
    uint field = gl_WorkGroupID.z;
    if (point >= slotCount || (field == SHAPED && !rebinds())) return;

    vec4 here = before[at(field, point)];
    vec4 towardsRing = vec4(0.0);
    Row ring = rowOf(point);
    for (uint i = 1u; i < ring.size; i++) {
        // Small differences add up with less rounding than positions, so the compiler must not regroup them.
        precise vec4 edge = before[at(field, indexAt(ring, i))] - here;
        towardsRing += edge;
    }
    after[at(field, point)] = here + strength * numberAt(ring, 0u) * towardsRing;
}
