// Takes its anchor's place from cloth before mush, and gives it back after: so cloth gains what mush did there.

#include "deform/kernel.glsl"
#include "deform/anchor.glsl"

layout(location = 1) uniform float direction;

void main() {
    if (gl_GlobalInvocationID.x >= slotCount) return;

    Tie tie = ties[gl_GlobalInvocationID.x];
    surface[at(POSED, tie.point)].xyz += direction * (posedCorners(tie) * tie.weights);
}
