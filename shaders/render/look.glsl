// A material's numbers, as Look writes them.
struct Map {
    mat3x2 placement;
    float strength;
};

layout(std140, binding = 2) uniform Look {
    vec4 baseColourFactor;
    vec4 emissiveFactor;
    vec2 metallicRoughnessFactor;
    float solidFrom; // the least alpha that hides what is behind it
    float shadowFrom; // the least alpha that casts a shadow
    Map mapping[MAPS];
};
