// What all passes of a frame share.
#include "render/stage.glsl"

const int KEY = 0;
const int RIM = 1;
const int FILL = 2;
const int SKY = 3; // the first of SKY_LIGHTS directions that sample the light from all round

layout(std140, binding = 0) uniform Measured { Stage stage; };
layout(std140, binding = 1) uniform Scene {
    mat4 clipFromEye; // takes offsets from the eye, which stay exact far from the origin
    vec4 eye;
    mat4 lights[SKY + SKY_LIGHTS]; // rotations whose z points at the light
};

// The floor's shadow reaches this many radii from under the figure.
const float FLOOR_REACH = 2.2;

vec3 towards(int light) {
    return lights[light][2].xyz;
}

// A place in a light's shadow map, in the cube from -1 to 1.
vec3 lightClip(int light, vec3 position) {
    mat3 axes = mat3(lights[light]);
    vec2 across = ((position - stage.focus.xyz) * axes).xy / stage.focus.w;
    return vec3(across, dot(stage.whole.xyz - position, axes[2]) / stage.whole.w);
}

// Point i of n, spread evenly over the unit disc (Vogel's spiral).
vec2 disc(int i, int n, float turn) {
    float angle = 2.39996323 * i + turn;
    return sqrt((i + 0.5) / n) * vec2(cos(angle), sin(angle));
}
