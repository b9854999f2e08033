// The sky, without the sun's disc.
uniform sampler2D clouds;

vec3 clear_sky(vec3 direction) {
    float low = 1.0 - abs(direction.y), lower = low * low * low;
    float toward_sun = max(dot(direction, sun), 0.0), near_sun = toward_sun * toward_sun;
    near_sun *= near_sun;
    vec3 zenith = sky_light * vec3(0.22, 0.55, 1.25);
    vec3 colour = mix(zenith, sky_light * vec3(0.75, 1.3, 1.9), lower);
    colour = mix(colour, haze, lower * lower * lower * lower * 0.85);
    return colour + sun_light * near_sun * (0.1 + 0.3 * near_sun * near_sun);
}

// Where a direction meets the layer of cloud, which curves down to the horizon.
vec2 cloud_uv(vec3 direction) {
    return direction.xz / (abs(direction.y) + 0.16) * 0.085 + vec2(0.31, 0.12);
}

// `here` is the noise at cloud_uv; `higher`, a little nearer the zenith, tells tops from bases.
vec3 clouded(vec3 clear, vec3 direction, vec2 here, vec2 higher) {
    float cover = smoothstep(0.545, 0.66, here.r) * smoothstep(0.0, 0.07, direction.y);
    float lit = clamp(0.72 + 4.5 * (here.r - higher.r) - 1.2 * (here.g - 0.58), 0.0, 1.15);
    return mix(clear, sky_light * vec3(1.5, 1.4, 1.3) + sun_light * 0.95 * lit * lit, cover * 0.94);
}

vec2 cloud_step(vec3 direction) {
    return -0.012 * direction.xz;
}
