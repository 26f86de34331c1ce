// Pulls a vertex from the deformer's output. The frame is that of Wedges.frame, used as in Shading.carry.
#include "render/look.glsl"
#include "render/scene.glsl"

layout(std430, binding = 0) readonly buffer Positions { vec4 positions[]; };
layout(std430, binding = 1) readonly buffer Normals { vec4 wedgeNormals[]; };

layout(location = 0) in uvec3 slots; // of the point, its wedge and the wedge's guide
layout(location = 1) in vec3 localNormal;
layout(location = 2) in vec4 localTangent;
layout(location = 3) in vec4 vertexColour;
layout(location = 4) in float handedness; // the same for a whole mesh: -1 in mirror image
layout(location = 5) in vec2 uvSets[MAPS];

#ifdef CASTER
layout(location = 0) uniform int caster; // the light whose shadow map is being drawn
#endif

#define VARYING out
#include "render/varyings.glsl"

vec3 across(vec3 direction, vec3 normal) {
    vec3 flattened = direction - dot(direction, normal) * normal;
    if (dot(flattened, flattened) <= max(1e-8 * dot(direction, direction), 1.2e-38)) {
        flattened = cross(abs(normal.y) > 0.7 ? vec3(1, 0, 0) : vec3(0, 1, 0), normal);
    }
    return normalize(flattened);
}

vec2 placed(int map) {
    return mapping[map].placement * vec3(uvSets[map], 1);
}

void main() {
    vec3 here = positions[slots.x].xyz;
#ifdef CASTER
    gl_Position = vec4(lightClip(caster, here), 1);
#else
    vec3 z = wedgeNormals[slots.y].xyz;
    vec3 x = across(positions[slots.z].xyz - here, z);
    mat3 frame = mat3(x, cross(z, x), handedness * z);
    fromEye = here - eye.xyz;
    vertexNormal = frame * localNormal;
    gl_Position = clipFromEye * vec4(fromEye, 1);
#endif
#ifdef VERTEX_COLOUR
    tint = vertexColour;
#endif
#ifdef BASE_COLOUR_MAP
    baseColourUv = placed(BASE_COLOUR_MAP);
#endif
#ifdef METALLIC_ROUGHNESS_MAP
    metallicRoughnessUv = placed(METALLIC_ROUGHNESS_MAP);
#endif
#ifdef NORMAL_MAP
    normalUv = placed(NORMAL_MAP);
    vertexTangent = vec4(frame * localTangent.xyz, handedness * localTangent.w);
#endif
#ifdef OCCLUSION_MAP
    occlusionUv = placed(OCCLUSION_MAP);
#endif
#ifdef EMISSIVE_MAP
    emissiveUv = placed(EMISSIVE_MAP);
#endif
}
