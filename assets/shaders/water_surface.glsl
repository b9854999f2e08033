// The water, from above or from BELOW. Each pixel follows one mirrored and one refracted ray.
//
// A software driver shades whole 4x4 blocks when it multisamples, which doubles the cost of small
// triangles. So unless the view is grazing, the mesh gives only DEPTH, and the colour goes on a
// SHEET of two triangles over the pool's mouth, which finds the surface under each pixel.
#include "frame.glsl"

VARYING vec3 aim;

#if defined(VERTEX) && defined(SHEET)
void main() {
    const vec2 CORNERS[6] =
        vec2[](vec2(0, 0), vec2(0, 1), vec2(1, 0), vec2(1, 0), vec2(0, 1), vec2(1, 1));
    vec2 ground = (CORNERS[gl_VertexID] * 2.0 - 1.0) * (half_size + BEVEL);
    aim = vec3(ground.x, rim_level, ground.y);
    gl_Position = world_to_clip * vec4(aim, 1.0);
}
#elif defined(VERTEX)
#include "swell.glsl"
uniform sampler2D ripples;

void main() {
    vec2 uv = grid_uv(ivec2(mesh_side));
    vec2 ground = pool_ground(uv);
    // A mesh too coarse for the ripples would jitter with them, so it leaves them to the normals.
    float fine = smoothstep(0.15, 0.4, float(mesh_side) / float(textureSize(ripples, 0).x));
    aim = vec3(ground.x, swell_at(ground).x + fine * textureLod(ripples, uv, 0.0).x, ground.y);
    gl_Position = world_to_clip * vec4(aim, 1.0);
}
#elif defined(DEPTH)
out vec4 colour;

void main() {
    colour = vec4(1.0);
}
#else
#include "light.glsl"
#include "rock.glsl"
#include "basin.glsl"
uniform sampler2D surface;
out vec4 colour;

// The sun's image. It widens and dims where the normal turns fast, so that it does not sparkle.
vec3 glint(vec3 direction, vec2 slope) {
    const float SUN_SIZE = 0.0009; // the square of its radius, in radians
    float turn = fwidth(slope.x + slope.y);
    float size = SUN_SIZE + 1.2 * turn * turn;
    vec3 miss = direction - sun;
    float near = size / (size + dot(miss, miss));
    return sun_light * (highlights * 260.0 * SUN_SIZE / size * near * near * near);
}

vec3 surface_in_sight() {
#ifdef SHEET
    vec3 per_height = (aim - eye) / (rim_level - eye.y);
    vec2 level = aim.xz + per_height.xz * (mean_level - rim_level);
    vec3 place = aim + per_height * (textureLod(surface, pool_uv(level), 0.0).x - rim_level);
    place.xz = clamp(place.xz, -half_size, half_size);
    return place;
#else
    return aim;
#endif
}

void main() {
    vec3 place = surface_in_sight();
    // Waves finer than a pixel average out.
    vec2 pixel = fwidth(place.xz);
    vec2 slope = textureLod(surface, pool_uv(place.xz), 0.0).yz / (1.0 + 14.0 * dot(pixel, pixel));
    vec3 sight = normalize(aim - eye);
    vec3 normal = normal_of(slope);
    vec3 back = reflect(sight, normal), below, above;
#ifdef BELOW
    vec3 outward = refract(sight, -normal, WATER_INDEX);
    // Past the critical angle nothing gets out, and the surface is a perfect mirror.
    float mirrored = fresnel(dot(outward, normal));
    outward = normalize(outward + vec3(0, 1e-3, 0));
    back.y = -abs(back.y);
    vec3 sky = mirrored_sky(outward) * 1.7 + 0.1 * glint(outward, slope);
    trace(place, back, outward, sky, below, above);
    colour = developed(veiled(mix(above, below, mirrored), 0.0, distance(place, eye)));
#else
    back.y = abs(back.y);
    trace(place, refract(sight, normal_of(slope * refraction), 1.0 / WATER_INDEX), back,
          mirrored_sky(back) + glint(back, slope), below, above);
    colour = developed(mix(below, above, min(fresnel(-dot(sight, normal)) * highlights, 1.0)));
#endif
#ifdef GLIDING
    // Straight overhead this becomes the 2D view's tint, refraction and relief.
    vec3 plain = texture(picture, pool_uv(place.xz + slope * refraction * 0.25)).rgb;
    plain = plain * (1.0 - tint * vec3(0.56, 0.24, 0.16)) + tint * vec3(0.0, 0.03, 0.1);
    plain *= max(1.0 + highlights * dot(slope, vec2(0.4, 0.8)), 0.25);
    colour.rgb = mix(colour.rgb, plain, smoothstep(0.45, 1.0, overhead));
#endif
}
#endif
