#include "test/square.glsl"
#include "test/square.glsl"

layout(local_size_x = 1) in;
layout(std430, binding = 0) buffer Values { float values[]; };

void main() {
    values[gl_GlobalInvocationID.x] = square(values[gl_GlobalInvocationID.x]) + OFFSET;
}
