// All that is far away, as a box around the eye with a hole where the deck is: the SEA, or else
// the sky with its sun, stars and islands. Nothing is drawn behind the deck, since a software
// driver shades even hidden pixels.
#include "frame.glsl"
#include "lathe.glsl"

VARYING vec3 toward;

#ifdef VERTEX
void place_vertex() {
    // Edges that are infinitely far away are directions, and have a w of 0.
    vec2 outward;
#ifdef SEA
    vec2 shore = vec2(DECK_WIDTH - 0.02, rim_level - RIM_HEIGHT);
    vec3 near = lathe_vertex(shore, vec2(shore.x, -99.0), outward);
    bool far = near.y == -99.0;
    toward = far ? vec3(sign(near.x), 0.0, sign(near.z)) : near - eye;
    gl_Position = world_to_clip * (far ? vec4(toward, 0.0) : vec4(near, 1.0));
#else
    vec3 corner = lathe_vertex(vec2(1.0, 0.0), vec2(1.0, 1.0), outward);
    toward = corner.y > 0.0 ? vec3(0, 1, 0) : vec3(sign(corner.x), 0.0, sign(corner.z));
    gl_Position = world_to_clip * vec4(toward, 0.0);
#endif
    gl_Position.z = 0.0; // depth is not tested, and the far plane must not clip it
}
#else
#include "light.glsl"
#include "sky.glsl"
out vec4 colour;

#ifdef SEA
#include "pier.glsl"
#include "sea.glsl"

void main() {
    colour = tone_mapped(sea_along(normalize(toward)));
}
#else
// There is one star in each small cell of the sky, and most are too faint to see.
float stars(vec3 direction) {
    const float CELLS = 110.0;
    vec2 at = direction.xz * (CELLS / (1.0 + abs(direction.y))), cell = floor(at);
    uint bits = uint(cell.x + CELLS) * 73856093u ^ uint(cell.y + CELLS) * 19349663u;
    bits = (bits ^ (bits >> 13)) * 2246822519u;
    vec3 random = vec3(uvec3(bits >> 24, bits >> 16, bits >> 8) & 255u) / 255.0;
    vec2 miss = (at - cell - 0.25 - 0.5 * random.xy) / min(CELLS * pixel_angle * 0.9, 0.25);
    return max(1.0 - dot(miss, miss), 0.0) * 0.9 * pow(random.z, 40.0) * direction.y;
}

void main() {
    vec3 direction = normalize(toward), light = clear_sky(direction);
    float radius = mix(0.026, 0.019, night), edge = mix(0.008, 1.5 * pixel_angle, night);
    float disc = clamp((radius - distance(direction, sun)) / edge + 0.5, 0.0, 1.0);
#ifdef LAMPS
    light += night * stars(direction);
#endif
    vec4 cloud = cloud_at(direction);
    float clear = (1.0 - overcast) * (1.0 - overcast) * (1.0 - cloud.a);
    light = mix(light, cloud.rgb, cloud.a) + sun_light * 30.0 * disc * disc * clear;
    colour = tone_mapped(with_islands(light, direction));
    // Dither, or dusk would show bands.
    colour.rgb += (fract(dot(gl_FragCoord.xy, vec2(0.7549, 0.5698))) - 0.5) / 255.0;
}
#endif
#endif
