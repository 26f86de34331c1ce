// The normal of each wedge: that of its outline, which its row holds.

#include "deform/kernel.glsl"
#include "deform/table.glsl"

layout(std430, binding = 1) readonly restrict buffer Surface { vec4 surface[]; };
layout(std430, binding = 2) writeonly restrict buffer Normals { vec4 normals[]; };

// The smallest float that no device flushes to zero.
const float LEAST_NORMAL = 1.1754944e-38;

vec3 corner(Row outline, uint i) {
    return surface[at(POSED, indexAt(outline, i))].xyz;
}

// A fan of triangles from the first corner spans the outline.
vec3 areaOf(Row outline) {
    vec3 area = vec3(0.0, 0.0, AREA_BIAS);
    if (outline.size < 3u) return area;

    vec3 hub = corner(outline, 0u);
    vec3 spoke = corner(outline, 1u) - hub;
    for (uint i = 2u; i < outline.size; i++) {
        vec3 next = corner(outline, i) - hub;
        // Fused into multiply-adds, the products of equal spokes would leave a remainder that passes for an area.
        precise vec3 triangle = spoke.yzx * next.zxy - spoke.zxy * next.yzx;
        area += triangle;
        spoke = next;
    }
    return area;
}

void main() {
    uint wedge = gl_GlobalInvocationID.x;
    if (wedge >= slotCount) return;

    vec3 area = areaOf(rowOf(wedge));
    float square = dot(area, area);
    vec3 normal = square >= LEAST_NORMAL ? area * inversesqrt(square) : vec3(0.0, 0.0, 1.0);
    normals[member() * wedgeStride + wedge] = vec4(normal, 0.0);
}
