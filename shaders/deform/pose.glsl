// Reads this member's pose. After its joints come a flag and the weights of the shapes.

layout(std430, binding = 1) readonly restrict buffer Poses { float poses[]; };

// Whether its shape has changed since the last frame. All invocations of a group agree.
bool rebinds() {
    return poses[member() * poseStride + flagInPose] != 0.0;
}

float weightOf(uint shape) {
    return poses[member() * poseStride + flagInPose + 1u + shape];
}
