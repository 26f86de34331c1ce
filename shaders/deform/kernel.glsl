// What all kernels share. One invocation works on one slot and writes to no other, so every run gives the same bits.

layout(local_size_x = GROUP_SIZE) in;

// The slots to work on, from the first. The last group runs past them.
layout(location = 0) uniform uint slotCount;

// A surface buffer holds two fields, each this long, so that a rebind rides along in the dispatches of its frame.
layout(location = 1) uniform uint pointCount;

// Skinned points. Their w is the factor by which the skin scales lengths there.
const uint POSED = 0u;

// The rest pose under the current shape weights.
const uint SHAPED = 1u;

// Where a field keeps a point.
uint at(uint field, uint point) {
    return field * pointCount + point;
}
