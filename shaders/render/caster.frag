#include "render/material.glsl"

void main() {
#ifdef CUT_OUT
    if (baseColour().a < shadowFrom) {
        discard;
    }
#endif
}
