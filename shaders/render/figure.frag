#include "render/colour.glsl"
#include "render/lighting.glsl"
#include "render/material.glsl"
#include "render/shadows.glsl"

out vec4 pixel;

vec3 shaded(vec3 colour) {
    float side = gl_FrontFacing ? 1 : -1;
    vec3 normal = normalize(vertexNormal);
    vec2 finish = clamp(metallicRoughness(), 0.0, 1.0);
    Matter matter = Matter(
        side * mappedNormal(normal), colour * (1 - finish.x) * 0.96, mix(vec3(0.04), colour, finish.x), finish.y);

    vec3 position = eye.xyz + fromEye;
    float noise = scatter(gl_FragCoord.xy);
    float key = lampReach(KEY, position, side * normal, noise);
    float rim = lampReach(RIM, position, side * normal, noise);
    float open = openness(position, side * normal, noise) * mappedOpenness();
    return toneMap(radiance(matter, -normalize(fromEye), key, rim, open) + emission());
}

void main() {
    vec4 colour = baseColour();
#ifndef UNLIT
    colour.rgb = shaded(colour.rgb);
#endif
    float opacity = 1;
#if defined(TRANSLUCENT)
    opacity = colour.a;
    if (colour.a >= solidFrom) {
        discard;
    }
#elif defined(CUT_OUT)
    if (colour.a < solidFrom) {
        discard;
    }
#endif
    pixel = vec4(srgb(colour.rgb), opacity);
}
