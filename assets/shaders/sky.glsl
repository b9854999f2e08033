// The sky, without the sun's disc.
uniform sampler2D clouds;

vec3 clear_sky(vec3 direction) {
    float low = 1.0 - abs(direction.y), lower = low * low * low;
    float toward_sun = max(dot(direction, sun), 0.0), near_sun = toward_sun * toward_sun;
    near_sun *= near_sun;
    vec3 zenith = sky_light * vec3(0.14, 0.42, 1.15);
    vec3 colour = mix(zenith, sky_light * vec3(0.42, 1.0, 1.95), lower);
    colour = mix(colour, haze, lower * lower * lower * lower * 0.85);
    return colour + sun_light * near_sun * (0.1 + 0.3 * near_sun * near_sun);
}

// The layer of cloud curves down to the horizon. The noise a little nearer the zenith tells a
// cloud's lit top from its shaded base.
vec3 sky_at(vec3 direction) {
    vec2 at = direction.xz / (abs(direction.y) + 0.2) * 0.095 + vec2(0.31, 0.12);
    vec2 here = textureLod(clouds, at, 0.0).rg;
    float higher = textureLod(clouds, at - 0.011 * direction.xz, 0.0).r;
    float cover = smoothstep(0.53, 0.66, here.r) * smoothstep(0.0, 0.08, direction.y);
    float lit = clamp(0.86 + 4.0 * (here.r - higher) - 1.2 * (here.g - 0.58), 0.2, 1.3);
    vec3 cloud = sky_light * vec3(1.6, 1.5, 1.45) + sun_light * 1.1 * lit * lit;
    return mix(clear_sky(direction), cloud, cover * 0.95);
}
