// Smooths out the grain that sparse taps leave in the floor's shadow.
layout(binding = 0) uniform sampler2D grainy;

in vec2 clip;
out float shade;

void main() {
    vec2 texel = 1.0 / textureSize(grainy, 0);
    float sum = 0;
    for (int y = -1; y <= 1; y++) {
        for (int x = -1; x <= 1; x++) {
            sum += textureLod(grainy, 0.5 * clip + 0.5 + 1.4 * texel * vec2(x, y), 0).r * (2 - abs(x)) * (2 - abs(y));
        }
    }
    shade = sum / 16;
}
