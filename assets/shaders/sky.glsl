// The sky and the islands, without the sun's disc and the stars.
uniform sampler2D clouds;

#ifdef SKY_MAP
#define SKYLINE_BLUR 0.016 // radians: a texel
#else
#define SKYLINE_BLUR pixel_angle
#endif

// The light at the horizon, under a direction.
vec3 haze_toward(vec3 direction) {
    float sunward = max(dot(direction.xz, normalize(sun.xz + 1e-4)) * 0.6 + 0.4, 0.0);
    sunward *= sunward;
    return haze + glow * sunward * sunward * sunward;
}

vec3 clear_sky(vec3 direction) {
    float low = 1.0 - abs(direction.y), lower = low * low * low;
    vec3 miss = direction - sun;
    float near_sun = 1.0 / (1.0 + 26.0 * dot(miss, miss));
    vec3 colour = mix(zenith, low_sky, lower);
    colour = mix(colour, haze_toward(direction), lower * lower * lower * 0.9);
    return colour + sun_light * near_sun * (0.22 + 0.5 * near_sun * near_sun);
}

// The layer of cloud curves down to the horizon. The noise a little nearer the sun tells a cloud's
// lit side from its shaded one. Returns its colour, and how much it covers.
vec4 cloud_at(vec3 direction) {
    vec2 at = direction.xz / (abs(direction.y) + 0.2) * 0.095 + vec2(0.31, 0.12);
    vec2 here = textureLod(clouds, at, 0.0).rg;
    vec2 to_light = mix(sun.xz * 0.5, -direction.xz, min(2.0 * sun.y, 1.0));
    float beyond = textureLod(clouds, at + 0.011 * to_light, 0.0).r;
    float cover = clamp((here.r - 0.53 + 0.42 * overcast) / (0.13 + 0.2 * overcast), 0.0, 1.0);
    cover *= cover * (3.0 - 2.0 * cover) * min(direction.y * 12.0, 1.0);
    float lit = clamp(0.86 + 4.0 * (here.r - beyond) - 1.2 * (here.g - 0.58), 0.2, 1.3);
    vec3 shade =
        sky_light * (1.5 - overcast * (0.95 * smoothstep(0.3, 0.95, here.r) + 0.25 - 0.2 * lit));
    vec3 colour =
        shade + (sun_light * 0.9 + 0.25 * haze_toward(direction) * (1.0 - overcast)) * lit * lit;
    return vec4(colour, max(cover, 0.0) * 0.96);
}

// Draws one range of islands over `light`. Its skyline is read along a circle through the noise.
vec3 islands(vec3 light, vec3 direction, vec2 centre, float radius, float height, float clearness) {
    vec2 heading = normalize(direction.xz + 1e-6), at = centre + heading * radius;
    float top = textureLod(clouds, at, 0.0).a * height;
    float on_land = clamp((top - direction.y) / SKYLINE_BLUR + 0.5, 0.0, 1.0);
    // Slopes that rise to one side are lit, and the others shaded.
    vec2 slope_at = centre + heading * (0.8 + direction.y),
         aside = vec2(heading.y, -heading.x) * 0.005;
    float rise = textureLod(clouds, slope_at + aside, 0.0).a - textureLod(clouds, slope_at, 0.0).a;
    float sunny = clamp(0.5 - 0.3 * dot(heading, sun.xz) + 7.0 * rise, 0.0, 1.0);
    vec3 land = vec3(0.05, 0.085, 0.04) * (sky_light + 1.6 * sun_light * sunny);
    vec3 air = mix(low_sky, haze_toward(direction), 0.5) * 0.62;
    clearness *= (1.0 - 0.6 * overcast) * min(0.85 + direction.y * 5.0, 1.0);
    return mix(light, mix(air, land, clearness), on_land * float(top > 0.0));
}

vec3 with_islands(vec3 light, vec3 direction) {
    light = islands(light, direction, vec2(0.62, 0.35), 0.33, 0.13, 0.35);
    return islands(light, direction, vec2(0.2, 0.7), 0.2, 0.27, 0.8);
}
