// Light is added up in linear units, in which a white floor in full sun is about 1.
const float WATER_INDEX = 1.333;

// Both are within 1% of a gamma of 2.2, at a fraction of the cost of pow.
vec3 to_linear(vec3 shown) {
    return shown * shown * (0.76 + 0.24 * shown);
}

vec3 to_gamma(vec3 light) {
    return sqrt(light) * 1.13 - 0.13 * light;
}

// Leaves middle tones nearly alone, rolls highlights off toward white, and keeps shadows deep.
vec4 tone_mapped(vec3 light) {
    const float DESATURATION = 0.06;
    light = max(light + DESATURATION * max(dot(light, vec3(0.33)) - 0.6, 0.0), 0.0);
    vec3 raised = light * (light * 1.4 + 0.5);
    return vec4(to_gamma(raised / (raised + 0.3 * light + 0.48)), 1.0);
}

// The share of light that water mirrors, from the cosine of the angle on the air's side.
float fresnel(float cosine) {
    float rest = 1.0 - clamp(cosine, 0.0, 1.0), squared = rest * rest;
    return 0.02 + 0.98 * squared * squared * rest;
}

// How much of the sun passes the ball. The edge softens with distance.
float past_ball(vec3 place, vec3 to_sun) {
    vec3 to_ball = ball.xyz - place;
    float along = dot(to_ball, to_sun);
    float miss = sqrt(abs(dot(to_ball, to_ball) - along * along)) - ball.w;
    return min(along, ball.w) > 0.0 ? clamp(miss / (0.05 + 0.08 * along) + 0.5, 0.0, 1.0) : 1.0;
}

// How much of the sun gets over the rim to a point of the air or the surface.
float over_rim(vec3 place, float blur) {
    vec2 crossing = place.xz + sun.xz / sun.y * (rim_level - place.y);
    vec2 open = smoothstep(-blur, blur, half_size - crossing * sign(sun.xz));
    return open.x * open.y;
}

// How much of the sky is in sight past the ball, from a surface that faces it.
float beside_ball(vec3 place) {
    vec3 to_ball = ball.xyz - place;
    return 1.0 - 0.7 * ball.w * ball.w / (dot(to_ball, to_ball) + 0.1);
}

uniform sampler2D sky_map;

vec3 mirrored_sky(vec3 direction) {
    vec3 root = textureLod(sky_map, direction.xz * (0.5 / (1.0 + abs(direction.y))) + 0.5, 0.0).rgb;
    return root * root * SKY_MAP_RANGE;
}

// The sky and the sun's image. Where the ray turns fast, clouds blur away and the sun widens and
// dims, so that neither sparkles.
vec3 sky_along(vec3 direction, float spread, float sun_share) {
    const float SUN_SIZE = 0.0004; // the square of its radius, in radians
    float size = SUN_SIZE + 0.5 * spread * spread;
    vec3 miss = direction - sun;
    float near = size / (size + dot(miss, miss));
    vec3 sky = mix(mix(low_sky, haze, 0.65), zenith, direction.y * direction.y);
#ifndef STEEP
    sky = mix(sky, mirrored_sky(direction), slant * clamp(1.15 - spread * 7.0, 0.0, 1.0));
#endif
    return sky + sun_light * ((1.0 - overcast) * highlights * sun_share * 260.0 * SUN_SIZE / size *
                              near * near * near);
}
