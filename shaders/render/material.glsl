// glTF's metallic-roughness material.
#include "render/look.glsl"

#define VARYING in
#include "render/varyings.glsl"

layout(binding = 0) uniform sampler2D maps[MAPS];

vec4 baseColour() {
    vec4 colour = baseColourFactor;
#ifdef VERTEX_COLOUR
    colour *= tint;
#endif
#ifdef BASE_COLOUR_MAP
    colour *= texture(maps[BASE_COLOUR_MAP], baseColourUv);
#endif
    return colour;
}

vec2 metallicRoughness() {
#ifdef METALLIC_ROUGHNESS_MAP
    return metallicRoughnessFactor * texture(maps[METALLIC_ROUGHNESS_MAP], metallicRoughnessUv).bg;
#else
    return metallicRoughnessFactor;
#endif
}

vec3 mappedNormal(vec3 normal) {
#ifdef NORMAL_MAP
    vec3 tangent = normalize(vertexTangent.xyz - dot(vertexTangent.xyz, normal) * normal);
    vec3 bitangent = cross(normal, tangent) * (vertexTangent.w < 0 ? -1 : 1);
    vec3 bump = 2 * texture(maps[NORMAL_MAP], normalUv).xyz - 1;
    return normalize(mat3(tangent, bitangent, normal) * vec3(mapping[NORMAL_MAP].strength * bump.xy, bump.z));
#else
    return normal;
#endif
}

float mappedOpenness() {
#ifdef OCCLUSION_MAP
    return mix(1.0, texture(maps[OCCLUSION_MAP], occlusionUv).r, mapping[OCCLUSION_MAP].strength);
#else
    return 1;
#endif
}

vec3 emission() {
#ifdef EMISSIVE_MAP
    return emissiveFactor.rgb * texture(maps[EMISSIVE_MAP], emissiveUv).rgb;
#else
    return emissiveFactor.rgb;
#endif
}
