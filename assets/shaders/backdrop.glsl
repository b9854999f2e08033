// All that is far away, as a box around the eye with a hole where the deck is: the SEA, or else
// the sky with its sun and islands. Nothing is drawn behind the deck, since a software driver
// shades even hidden pixels when it multisamples.
#include "frame.glsl"
#include "lathe.glsl"

VARYING vec3 toward;

#ifdef VERTEX
void main() {
    // Edges that are infinitely far away are directions, and have a w of 0.
#ifdef SEA
    vec2 outward;
    vec2 shore = vec2(DECK_WIDTH, rim_level - RIM_HEIGHT);
    vec3 near = lathe_vertex(shore, vec2(shore.x, -99.0), outward);
    bool far = near.y == -99.0;
    toward = far ? vec3(sign(near.x), 0.0, sign(near.z)) : near - eye;
    gl_Position = world_to_clip * (far ? vec4(toward, 0.0) : vec4(near, 1.0));
#else
    vec2 outward;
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
void main() {
    vec3 direction = normalize(toward);
    vec2 noise = texture(clouds, direction.xz * (0.5 / (0.015 - direction.y)), 0.5).gb;
    float chop = noise.y - 0.5;
    float mirrored = fresnel(0.13 - direction.y * (2.2 + chop * 5.0));
    float glitter = max(dot(direction * vec3(1, -1, 1), sun) + chop * 0.3 - 0.94, 0.0) * 12.0;
    vec3 deep = day_light * vec3(0.002, 0.06, 0.15) *
                (0.5 + noise.x + vec3(0, 2.0, 0.8) * -direction.y);
    colour = developed(mix(deep, haze * vec3(0.3, 0.58, 0.85), mirrored) +
                       sun_light * glitter * glitter);
}
#else
// The height of the islands, as the sine of its angle above the horizon.
float islands(vec2 heading) {
    vec2 noise = textureLod(clouds, heading * 0.2 + vec2(0.2, 0.7), 0.0).rg;
    return (0.8 * noise.g + 0.2 * noise.r - 0.52) * 0.24;
}

void main() {
    vec3 direction = normalize(toward);
    float disc = smoothstep(0.9994, 0.9998, dot(direction, sun));
    vec3 light = sky_at(direction) + sun_light * 40.0 * disc;
    float top = islands(normalize(direction.xz + 1e-6));
    vec3 land = mix(haze * vec3(0.3, 0.42, 0.52), sky_light * vec3(0.55, 0.72, 0.8),
                    min(direction.y * 25.0, 1.0));
    float on_land = clamp((top - direction.y) / fwidth(direction.y), 0.0, 1.0);
    colour = developed(mix(light, land, on_land));
}
#endif
#endif
