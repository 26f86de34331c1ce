// What figure.vert hands on. A map's macro is defined if the material has it, and is its index.
#ifndef CASTER
VARYING vec3 fromEye;
VARYING vec3 vertexNormal;
#endif
#ifdef VERTEX_COLOUR
VARYING vec4 tint;
#endif
#ifdef BASE_COLOUR_MAP
VARYING vec2 baseColourUv;
#endif
#ifdef METALLIC_ROUGHNESS_MAP
VARYING vec2 metallicRoughnessUv;
#endif
#ifdef NORMAL_MAP
VARYING vec2 normalUv;
VARYING vec4 vertexTangent;
#endif
#ifdef OCCLUSION_MAP
VARYING vec2 occlusionUv;
#endif
#ifdef EMISSIVE_MAP
VARYING vec2 emissiveUv;
#endif
