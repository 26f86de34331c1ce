// Applies a packed set of morph maps to a mesh: positions and normals, before skinning.
//
// It needs OpenGL 4.3 and no other file. Put "#version 430 core" before it, bind what is declared below, and dispatch
// ceil(vertices / 64) groups whenever a weight changes. docs/morph-maps.md shows how to fill the atlas and the table.

layout(local_size_x = 64) in;

// One image of a map, as morph-maps.json describes it. 32 bytes, all zero for an image that the map lacks.
struct Image {
    ivec4 crop;   // x, y, width and height in the layout. Outside it, the image is zero.
    ivec2 slot;   // The crop's top left in the atlas.
    float range;
    float unused;
};

struct Map {
    Image position;
    Image detail;
    Image normal;
    Image loosePosition;
    Image looseNormal;
};

// 32 bytes. Vertices that stand in one place along a UV seam must be given one u and v, or the seam opens.
struct RestVertex {
    vec3 position;
    float u;      // In the morph layout, from its top left. A vertex with a negative u stays still.
    vec3 normal;
    float v;
};

struct Vertex {
    vec4 position; // w is 1
    vec4 normal;   // w is 0
};

// From the JSON: "size", and the length of "insets".
layout(location = 0) uniform int size;
layout(location = 1) uniform int insetCount;

// RGB16 or RGBA16, with each image's first row at its slot's y. It is not filtered, so it needs no mipmaps.
layout(binding = 0) uniform sampler2D atlas;

layout(std430, binding = 0) readonly buffer Maps { Map maps[]; };
layout(std430, binding = 1) readonly buffer Weights { float weights[]; };     // One for each map.
layout(std430, binding = 2) readonly buffer Rest { RestVertex rest[]; };
layout(std430, binding = 3) readonly buffer Looseness { float looseness[]; }; // One for each vertex: 0 for skin.
layout(std430, binding = 4) writeonly buffer Shaped { Vertex shaped[]; };
layout(std430, binding = 5) readonly buffer Insets { ivec2 insets[]; };

const float ZERO = 32768.0;
const float STEPS = 32767.0;
const float DEAD_STEPS = 0.75; // Less than this is rounding, where the baker meant nothing.
const int CELL = 4;             // Texels along a side of a cell of the layout,
const int INSET = 32;           // and of its inset in a detail image, which has a border of one.

vec3 steps(Image image, ivec2 texel) {
    ivec2 inCrop = texel - image.crop.xy;
    if (any(lessThan(inCrop, ivec2(0))) || any(greaterThanEqual(inCrop, image.crop.zw))) {
        return vec3(0.0);
    }
    return round(texelFetch(atlas, image.slot + inCrop, 0).rgb * 65535.0) - ZERO;
}

// Filtered here, since a texture unit's weights are too coarse, and it would read the neighbours in the atlas.
vec3 read(Image image, ivec2 texel, vec2 share) {
    vec3 top = mix(steps(image, texel), steps(image, texel + ivec2(1, 0)), share.x);
    vec3 bottom = mix(steps(image, texel + ivec2(0, 1)), steps(image, texel + ivec2(1, 1)), share.x);
    vec3 value = mix(top, bottom, share.y);
    return all(lessThan(abs(value), vec3(DEAD_STEPS))) ? vec3(0.0) : value * (image.range / STEPS);
}

// The same sample in the detail images, as a texel and a share. It is outside them all if no inset shows it.
ivec2 enlarge(ivec2 texel, inout vec2 share) {
    int perRow = size / INSET;
    for (int i = 0; i < insetCount; i++) {
        if (insets[i] == texel / CELL) {
            vec2 place = 0.5 + float(INSET - 2) / float(CELL) * (vec2(texel % CELL) + share);
            share = fract(place);
            return INSET * ivec2(i % perRow, i / perRow) + ivec2(place);
        }
    }
    return ivec2(size);
}

void main() {
    int vertex = int(gl_GlobalInvocationID.x);
    if (vertex >= rest.length()) {
        return;
    }
    vec3 position = rest[vertex].position;
    vec3 normal = rest[vertex].normal;
    vec2 place = clamp(vec2(rest[vertex].u, rest[vertex].v) * float(size) - 0.5, 0.0, float(size - 1));
    ivec2 texel = min(ivec2(place), size - 2);
    vec2 share = place - vec2(texel);
    vec2 detailShare = share;
    ivec2 detailTexel = enlarge(texel, detailShare);

    int count = rest[vertex].u < 0.0 ? 0 : maps.length();
    for (int i = 0; i < count; i++) {
        float loose = weights[i] * looseness[vertex];
        float tight = weights[i] - loose;
        if (tight != 0.0) {
            position += tight * read(maps[i].position, texel, share);
            position += tight * read(maps[i].detail, detailTexel, detailShare);
            normal += tight * read(maps[i].normal, texel, share);
        }
        if (loose != 0.0) {
            position += loose * read(maps[i].loosePosition, texel, share);
            normal += loose * read(maps[i].looseNormal, texel, share);
        }
    }
    normal = dot(normal, normal) > 1e-12 ? normalize(normal) : rest[vertex].normal;
    shaped[vertex] = Vertex(vec4(position, 1.0), vec4(normal, 0.0));
}
