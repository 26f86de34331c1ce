// What all kernels share. One invocation works on one slot of one member and writes to no other, so every run gives
// the same bits. A dispatch has slots along x, members along y and fields along z.

layout(local_size_x = GROUP_SIZE) in;

// The slots to work on, from the first. The last group runs past them.
layout(location = 0) uniform uint slotCount;

// How far apart the members lie in their buffers.
layout(std140, binding = 0) uniform Strides {
    uint pointStride;
    uint wedgeStride;
    uint poseStride;
    uint flagInPose;
};

// The first field of a surface: skinned points. Their w is the factor by which the skin scales lengths there.
const uint POSED = 0u;

// The second: the rest pose under the current shape weights. So a rebind rides along in the dispatches of its frame.
const uint SHAPED = 1u;

uint member() {
    return gl_WorkGroupID.y;
}

// Where a field of this member keeps a point.
uint at(uint field, uint point) {
    return (FIELDS * member() + field) * pointStride + point;
}
