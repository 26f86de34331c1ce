// A seamless grey sweep with a pool of light behind the figure, and the figure's shadow on it.
#include "render/colour.glsl"
#include "render/scene.glsl"

layout(binding = 0) uniform sampler2D floorShade;

layout(location = 0) uniform mat3 rayFromClip;
layout(location = 1) uniform mat3x2 pictureFromClip; // a large picture is drawn in tiles

in vec2 clip;
out vec4 pixel;

// In sRGB, where a gradient looks even.
const vec3 POOL = vec3(0.385, 0.410, 0.455);
const vec3 EDGE = vec3(0.165, 0.178, 0.208);

float shade() {
    vec3 ray = rayFromClip * vec3(clip, 1);
    float drop = stage.floorHeight - eye.y;
    vec2 place = (eye.xz - stage.whole.xz + ray.xz * drop / min(ray.y, -1e-6)) / (FLOOR_REACH * stage.whole.w);
    return drop < 0 ? textureLod(floorShade, 0.5 * place + 0.5, 0).r : 0.0;
}

void main() {
    vec2 fromPool = (pictureFromClip * vec3(clip, 1) - vec2(0, -0.25)) * vec2(0.8, 0.68);
    float falloff = 1 + 0.75 * dot(fromPool, fromPool);
    vec3 colour = mix(EDGE, POOL, 1 / (falloff * falloff)) * (1 - 0.75 * shade());
    pixel = vec4(colour + (scatter(gl_FragCoord.xy) - 0.5) / 255, 1);
}
