// Anti-aliasing for drafts, in the manner of FXAA: where brightness has an edge, averages along it.
layout(binding = 0) uniform sampler2D picture;

out vec4 pixel;

void main() {
    vec2 texel = 1.0 / textureSize(picture, 0);
    vec2 uv = gl_FragCoord.xy * texel;
    // Each tap lies between four pixels, and so is their mean.
    float upLeft = textureLod(picture, uv + vec2(-0.5, 0.5) * texel, 0).g;
    float upRight = textureLod(picture, uv + vec2(0.5, 0.5) * texel, 0).g;
    float downLeft = textureLod(picture, uv + vec2(-0.5, -0.5) * texel, 0).g;
    float downRight = textureLod(picture, uv + vec2(0.5, -0.5) * texel, 0).g;
    vec2 along = vec2(upLeft + upRight - downLeft - downRight, upLeft + downLeft - upRight - downRight);
    vec2 reach = clamp(0.5 * along / (min(abs(along.x), abs(along.y)) + 0.06), -1.2, 1.2) * texel;
    pixel = (textureLod(picture, uv - reach, 0) + textureLod(picture, uv + reach, 0)) / 2;
}
