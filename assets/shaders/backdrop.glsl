// All that is far away: the sky, the sun, islands and the sea.
#include "frame.glsl"
#include "cover.glsl"

#ifdef FRAGMENT
#include "light.glsl"
#include "sky.glsl"
out vec4 colour;

// The height of a range of hills, as the sine of its angle above the horizon.
float hills(vec2 heading, float seed) {
    vec2 noise = textureLod(clouds, heading * 0.13 + seed, 0.0).rg;
    return (0.75 * noise.g + 0.25 * noise.r - 0.5) * 0.3;
}

void main() {
    vec4 far = clip_to_direction * vec4(uv * 2.0 - 1.0, 1.0, 1.0);
    vec3 direction = normalize(far.xyz);
    bool sea = direction.y < 0.0;
    vec2 at = sea ? direction.xz / (0.012 - direction.y) * 0.35 : cloud_uv(direction);
    vec2 here = texture(clouds, at).rg;
    vec2 higher = texture(clouds, at + cloud_step(direction)).rg;
    vec3 clear = clear_sky(direction);
    vec3 light = clouded(clear, direction, here, higher);
    light += sun_light * 40.0 * smoothstep(0.9994, 0.9998, dot(direction, sun));

    float chop = here.r - higher.r;
    float mirrored = fresnel(0.16 - direction.y * 1.6 + chop * 0.5);
    float glitter = smoothstep(0.93, 1.0, dot(direction * vec3(1, -1, 1), sun) + chop * 0.4);
    vec3 water = (sky_light + sun_light * sun.y) * vec3(0.004, 0.075, 0.16) * (0.75 + here.g * 0.5);
    water = mix(water, clear * vec3(0.6, 0.85, 1.0), mirrored) + sun_light * glitter * glitter;

    float pixel = fwidth(direction.y);
    vec2 heading = normalize(direction.xz + 1e-6);
    float top = hills(heading, 0.43);
    vec3 land = mix(haze * vec3(0.62, 0.74, 0.84), sky_light * vec3(0.55, 0.72, 0.85),
                    clamp(direction.y * 14.0 + 0.25, 0.0, 1.0));
    light = mix(light, land, clamp((top - direction.y) / pixel, 0.0, 1.0));
    colour = developed(mix(water, light, clamp(direction.y / pixel + 0.5, 0.0, 1.0)));
}
#endif
