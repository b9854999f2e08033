// The water, from above or from BELOW. Each pixel follows one mirrored and one refracted ray.
#include "frame.glsl"

VARYING vec3 place;

#ifdef VERTEX
#include "swell.glsl"
uniform sampler2D ripples;

void main() {
    vec2 uv = grid_uv(ivec2(mesh_side));
    vec2 ground = pool_ground(uv);
    // A mesh too coarse for the ripples would jitter with them, so it leaves them to the normals.
    float fine = smoothstep(0.15, 0.4, float(mesh_side) / float(textureSize(ripples, 0).x));
    place = vec3(ground.x, swell_at(ground).x + fine * textureLod(ripples, uv, 0.0).x, ground.y);
    gl_Position = world_to_clip * vec4(place, 1.0);
}
#else
#include "light.glsl"
#include "basin.glsl"
uniform sampler2D surface;
out vec4 colour;

// The sun's image. It widens and dims where the normal turns fast, so that it does not sparkle.
vec3 glint(vec3 direction, vec2 slope) {
    const float SUN_SIZE = 0.0009; // the square of its radius, in radians
    vec2 turn = fwidth(slope);
    float size = SUN_SIZE + 1.5 * dot(turn, turn);
    vec3 miss = direction - sun;
    float near = 1.0 / (1.0 + dot(miss, miss) / size);
    return sun_light * (highlights * 260.0 * SUN_SIZE / size * near * near * near);
}

void main() {
    // Waves finer than a pixel average out.
    vec2 pixel = fwidth(place.xz);
    vec2 slope = textureLod(surface, pool_uv(place.xz), 0.0).yz / (1.0 + 14.0 * dot(pixel, pixel));
    vec3 sight = normalize(place - eye);
    vec3 normal = normal_of(slope);
#ifdef BELOW
    vec3 outward = refract(sight, -normal, WATER_INDEX);
    // Past the critical angle nothing gets out, and the surface is a perfect mirror.
    float mirrored = fresnel(dot(outward, normal));
    outward = normalize(outward + vec3(0, 1e-3, 0));
    vec3 back = reflect(sight, normal);
    vec3 light = mix(seen_in_air(place, outward) * 1.5 + 0.1 * glint(outward, slope),
                     seen_under_water(place, vec3(back.x, -abs(back.y), back.z)), mirrored);
    colour = developed(veiled(light, distance(place, eye)));
#else
    vec3 inward = refract(sight, normal_of(slope * refraction), 1.0 / WATER_INDEX);
    vec3 back = reflect(sight, normal);
    back.y = abs(back.y);
    float sunny = past_ball(place, sun) * over_rim(place, 0.05);
    vec3 light = mix(seen_under_water(place, inward), seen_in_air(place, back) + sunny * glint(back, slope),
                     min(fresnel(-dot(sight, normal)) * highlights, 1.0));
    colour = developed(light);
#endif
#ifdef WIRES
    colour = vec4(1.0);
#endif
#ifdef GLIDING
    // Straight overhead this becomes the 2D view's tint, refraction and relief.
    vec3 plain = texture(picture, pool_uv(place.xz + slope * refraction * 0.25)).rgb;
    plain = plain * (1.0 - tint * vec3(0.56, 0.24, 0.16)) + tint * vec3(0.0, 0.03, 0.1);
    plain *= 1.0 + highlights * dot(slope, vec2(0.4, 0.8));
    colour.rgb = mix(colour.rgb, plain, smoothstep(0.45, 1.0, overhead));
#endif
}
#endif
