vec3 srgb(vec3 linear) {
    return mix(12.92 * linear, 1.055 * pow(max(linear, 0.0), vec3(1 / 2.4)) - 0.055, step(0.0031308, linear));
}

// Leaves colours as authored up to a knee, then rolls the brightest channel off towards 1 and pales it as film does.
vec3 toneMap(vec3 radiance) {
    const float KNEE = 0.6;
    float peak = max(max(radiance.r, radiance.g), max(radiance.b, KNEE));
    float over = peak - KNEE;
    float rolled = KNEE + (1 - KNEE) * over / (over + 1 - KNEE);
    float lost = peak - rolled;
    return mix(radiance * (rolled / peak), vec3(rolled), lost / (lost + 4));
}

// From 0 to 1, with neighbouring pixels far apart (the R2 sequence).
float scatter(vec2 pixel) {
    return fract(dot(floor(pixel), vec2(0.75487767, 0.56984029)));
}
