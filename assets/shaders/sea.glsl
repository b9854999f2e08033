// The sea: four bands of waves, each 3.5 times as long as the last and running at its own pace.
// Waves too short for their pixel fade, and what they lose spreads the sun's glitter instead.
uniform sampler2D sea_waves;

const vec4 SEA_LENGTHS = vec4(0.3, 1.1, 3.8, 13.0);
const float SEA_TILE = 20.0; // wavelengths

// The longer waves carry the shorter ones to and fro, which sharpens the crests.
vec2 add_band(vec2 slope, vec2 ground, int band, vec2 way, vec4 shown) {
    vec2 at = (ground + slope * SEA_LENGTHS[band] * 1.6) / (SEA_LENGTHS[band] * SEA_TILE);
    mat2 turn = mat2(way.x, way.y, -way.y, way.x);
    vec4 waves = textureLod(sea_waves, turn * at, 0.0) * 7.0 - 3.5;
    return slope + (waves.xy * sea_cosines[band] + waves.zw * sea_sines[band]) * turn * shown[band];
}

// The share of the sun that is reflected at the eye by waves of this mean slope and variance.
float glitter(vec3 sight, vec2 slope, float variance) {
    vec3 halfway = sun - sight;
    vec2 miss = halfway.xz / halfway.y + slope;
    float near = 1.0 / (1.0 + dot(miss, miss) / (6.0 * variance));
    near *= near;
    return near * near * fresnel(0.5 * length(halfway)) * 0.05 / (variance * (0.2 - sight.y));
}

vec3 sea_along(vec3 sight) {
    float down = max(-sight.y, 1e-3), path = (eye.y - SEA_LEVEL) / down;
    vec3 place = vec3(eye.xz + sight.xz * path, SEA_LEVEL).xzy;
    float pixel = path * pixel_angle / down;
    vec2 patches = textureLod(sea_waves, place.xz * vec2(0.0013, 0.0009) + 0.43, 0.0).ga;
    patches = mix(patches, vec2(0.5), min(pixel * 0.025, 1.0));
    vec4 shown = clamp(1.5 - 2.6 * pixel / SEA_LENGTHS, 0.0, 1.0);
    vec4 lost = (1.0 - shown * shown) * (sea_cosines * sea_cosines + sea_sines * sea_sines);
    float variance = dot(lost, vec4(0.5)) + 0.00012 + 0.004 * overcast;
    shown.xy *= 0.1 + 1.8 * patches.x; // gusts
    vec2 slope = add_band(vec2(0.0), place.xz, 3, vec2(0.97, 0.26), shown);
    slope = add_band(slope, place.xz, 2, vec2(0.94, -0.34), shown);
    slope = add_band(slope, place.xz, 1, vec2(0.87, 0.5), shown);
    slope = add_band(slope, place.xz, 0, vec2(1.0, 0.0), shown);

    // Far off, only the faces that lean toward the eye are seen.
    vec3 normal =
        normal_of(slope + sight.xz * (variance * (0.6 + 4.0 * patches.x) / (down + 0.09)));
    vec3 back = reflect(sight, normal);
    back.y = max(back.y, 0.06);
    float facing = max(-dot(sight, normal), 0.05);

    // Sand shows through a lagoon around the deck.
    float gap = beyond_water(place.xz) - DECK_WIDTH;
    float sandy =
        smoothstep(0.3, 1.0, patches.y * 0.7 + 9.0 / (17.0 + max(gap, 0.0)) + slope.x * 0.3);
    float sunny = past_deck(place + vec3(slope.x, -0.1, slope.y) * 2.0);
    float open = clamp(0.5 + 0.14 * gap, 0.15, 1.0);
    float leaning = 1.0 - dot(slope, sight.xz * 2.0 + vec2(0.9, -1.2));
    vec3 body = mix(vec3(0.002, 0.04, 0.11), vec3(0.003, 0.115, 0.175), sandy) *
                (sky_light * open + sun_light * (sun.y * sunny)) * max(leaning, 0.3);

    vec2 under_deck = place.xz + back.xz * ((deck_level() - DECK_DEPTH - SEA_LEVEL) / back.y);
    float hidden = min(beyond_water(under_deck) - DECK_WIDTH,
                       beyond_water(mix(place.xz, under_deck, 0.4)) - PLINTH_WIDTH);
    // Chop that is too fine to draw would blur any cloud away.
    vec3 horizon = haze_toward(sight);
    float low = 1.0 - back.y;
    low *= low * low;
    vec3 mirrored = mix(mix(zenith, low_sky, low), horizon, 0.12 + 0.75 * low * low);
    mirrored *= clamp(hidden * 2.0 + 0.5, 0.12, 1.0);
    vec3 light = mix(body, mirrored, fresnel(facing));
    light += sun_light * (glitter(sight, slope, variance) * sunny * (1.0 - overcast));

    vec2 pile = from_pile(place.xz);
    float foam = clamp(1.5 - 6.0 * dot(pile, pile) + 5.0 * (slope.x + slope.y), 0.0, 1.0);
    light += (sky_light + sun_light * (sun.y * sunny)) * (0.3 * foam * foam);
#ifdef LAMPS
    light += lamps * LANTERN_LIGHT * vec3(0.3, 0.6, 1.0) * max(0.03 + 0.25 * slope.y, 0.0) *
             clamp(1.0 - dot(pile, pile) / 4.0, 0.0, 1.0);
#endif
    float fog = path * (0.0004 + 0.004 * overcast);
    return mix(light, mix(low_sky, horizon, 0.6), fog / (1.0 + fog) * (0.45 + 0.3 * overcast));
}
