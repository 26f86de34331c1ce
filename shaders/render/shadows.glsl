// How much of each light reaches a place on the figure. Lengths are fractions of the focus's radius.
#include "render/scene.glsl"

layout(binding = LAMP_SHADOW_UNIT) uniform sampler2DArrayShadow lampShadows;
layout(binding = SKY_SHADOW_UNIT) uniform sampler2DArrayShadow skyShadows;

// Tests a place beside the given one, on its tangent plane. Lifting it off that plane keeps a smoothly shaded
// surface from shading itself with its facets.
float reaches(sampler2DArrayShadow maps, int layer, int light, vec3 position, vec3 normal, vec2 aside, float lift) {
    vec3 offset = mat3(lights[light]) * vec3(aside, 0);
    offset += (lift + max(-dot(offset, normal), 0.0)) * normal + lift * towards(light);
    vec3 clip = lightClip(light, position + stage.focus.w * offset);
    float lit = texture(maps, vec4(0.5 * clip.xy + 0.5, layer, min(0.5 * clip.z + 0.5, 1.0)));
    return max(lit, smoothstep(0.85, 1.0, max(abs(clip.x), abs(clip.y))));
}

#ifdef FINE
float lampReach(int lamp, vec3 position, vec3 normal, float noise) {
    int taps = lamp == KEY ? 16 : 6;
    float lit = 0;
    for (int tap = 0; tap < taps; tap++) {
        vec2 aside = 0.02 * disc(tap, taps, 6.2831853 * noise);
        lit += reaches(lampShadows, lamp, lamp, position, normal, aside, 0.003 + 0.12 * length(aside));
    }
    return lit / taps;
}

// The share of the light from all round that the figure itself leaves open.
float openness(vec3 position, vec3 normal, float noise) {
    float lit = 0;
    float total = 0;
    for (int layer = 0; layer < SKY_LIGHTS; layer++) {
        float weight = max(dot(normal, towards(SKY + layer)), 0.0);
        vec2 aside = 0.012 * disc(layer * 7 % SKY_LIGHTS, SKY_LIGHTS, 6.2831853 * noise);
        lit += weight * reaches(skyShadows, layer, SKY + layer, position, normal, aside, 0.004);
        total += weight;
    }
    return lit / total;
}
#else
float lampReach(int lamp, vec3 position, vec3 normal, float noise) {
    return lamp == KEY ? reaches(lampShadows, KEY, KEY, position, normal, vec2(0), 0.009) : 0.7;
}

float openness(vec3 position, vec3 normal, float noise) {
    return 0.88;
}
#endif
