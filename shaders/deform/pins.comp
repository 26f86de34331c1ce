// Gives each pin the place in its triangle's frame that it has at rest.

#include "deform/kernel.glsl"
#include "deform/anchor.glsl"
#include "deform/frame.glsl"
#include "deform/rest.glsl"

void main() {
    if (gl_GlobalInvocationID.x >= slotCount) return;

    Tie tie = ties[gl_GlobalInvocationID.x];
    mat3 before = mat3(restOf(tie.corners.x), restOf(tie.corners.y), restOf(tie.corners.z));
    mat3 after = posedCorners(tie);
    vec3 offset = transpose(triangleFrame(before)) * (restOf(tie.point) - before * tie.weights);
    vec3 place = after * tie.weights + triangleFrame(after) * scaled(offset, posed(tie.point).w);
    surface[at(POSED, tie.point)].xyz = place;
}
