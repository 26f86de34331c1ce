// The studio: a warm key, a cool fill and a rim, inside a room that is brighter above than below.
#include "render/scene.glsl"

// Each is what a white matte surface shows when it faces the light.
const vec3 KEY_COLOUR = vec3(1.00, 0.93, 0.84) * 0.95;
const vec3 FILL_COLOUR = vec3(0.72, 0.83, 1.00) * 0.15;
const vec3 RIM_COLOUR = vec3(0.85, 0.92, 1.00) * 1.15;
const vec3 CEILING = vec3(0.29, 0.31, 0.36);
const vec3 FLOOR = vec3(0.12, 0.10, 0.09);

struct Matter {
    vec3 normal;
    vec3 diffuse;
    vec3 specular; // reflectance head on
    float roughness;
};

vec3 fresnel(vec3 headOn, vec3 grazing, float cosine) {
    float slant = 1 - cosine;
    return mix(headOn, grazing, slant * slant * slant * slant * slant);
}

// Lambert and GGX, with the approximate Smith term. Lamps have a size, so no highlight is a point.
vec3 lamp(Matter matter, vec3 toEye, vec3 toLight) {
    float alpha = max(matter.roughness * matter.roughness, 0.04);
    vec3 halfway = normalize(toLight + toEye);
    float lit = max(dot(matter.normal, toLight), 0.0);
    float seen = max(dot(matter.normal, toEye), 1e-3);
    float aligned = max(dot(matter.normal, halfway), 0.0);
    float lobe = alpha / (aligned * aligned * (alpha * alpha - 1) + 1);
    float visible = 0.5 / mix(2 * lit * seen, lit + seen, alpha);
    vec3 reflectance = fresnel(matter.specular, vec3(1), clamp(dot(toEye, halfway), 0.0, 1.0));
    return lit * (matter.diffuse + reflectance * lobe * lobe * visible);
}

vec3 room(Matter matter, vec3 toEye) {
    float seen = clamp(dot(matter.normal, toEye), 0.0, 1.0);
    float height = mix(reflect(-toEye, matter.normal).y, matter.normal.y, matter.roughness * matter.roughness);
    float horizon = 0.08 + 1.2 * matter.roughness;
    vec3 mirrored = mix(FLOOR, 1.3 * CEILING, smoothstep(-horizon, horizon, height));
    vec3 reflectance = fresnel(matter.specular, max(vec3(1 - matter.roughness), matter.specular), seen);
    return matter.diffuse * mix(FLOOR, CEILING, 0.5 * matter.normal.y + 0.5) + reflectance * mirrored;
}

vec3 radiance(Matter matter, vec3 toEye, float keyReach, float rimReach, float openness) {
    // Light that a crease keeps out partly comes back off its walls, in their colour.
    vec3 ambient = openness / (1 - 0.6 * matter.diffuse * (1 - openness));
    return keyReach * KEY_COLOUR * lamp(matter, toEye, towards(KEY))
        + ambient * (room(matter, toEye) + FILL_COLOUR * lamp(matter, toEye, towards(FILL)))
        + rimReach * RIM_COLOUR * lamp(matter, toEye, towards(RIM));
}
