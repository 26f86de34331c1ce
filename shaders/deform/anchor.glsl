// Reads anchors. No point is a corner of another of its kind, so an invocation reads nothing that another writes.

struct Tie {
    uvec3 corners;
    uint point;
    vec3 weights;
};

layout(std430, binding = 0) readonly restrict buffer Ties { Tie ties[]; };
layout(std430, binding = 1) restrict buffer Surface { vec4 surface[]; };

vec4 posed(uint point) {
    return surface[at(POSED, point)];
}

mat3 posedCorners(Tie tie) {
    return mat3(posed(tie.corners.x).xyz, posed(tie.corners.y).xyz, posed(tie.corners.z).xyz);
}
