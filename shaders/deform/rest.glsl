// Reads the positions that this member's shapes add to.

layout(std430, binding = 2) readonly restrict buffer Rests { float rests[]; };

vec3 restOf(uint point) {
    uint x = 3u * (member() * pointStride + point);
    return vec3(rests[x], rests[x + 1u], rests[x + 2u]);
}
