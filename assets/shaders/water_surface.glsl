// The water, from above or from BELOW. Each pixel follows one mirrored and one refracted ray.
//
// A software driver shades whole 4x4 blocks when it multisamples, which doubles the cost of small
// triangles. So unless the view is grazing, the mesh gives only DEPTH, and the colour goes on a
// SHEET of two triangles over the pool's mouth, which finds the surface under each pixel.
// A STEEP view is cheaper still: one look-up finds the surface, the ball is not traced, and only a
// plain sky and the sun are mirrored.
#include "frame.glsl"

VARYING vec3 aim;

#if defined(VERTEX) && defined(SHEET)
void place_vertex() {
    vec2 ground = (quad_corner() * 2.0 - 1.0) * half_size;
    aim = vec3(ground.x, rim_level, ground.y);
    gl_Position = clip_of(aim);
}
#elif defined(VERTEX)
#include "swell.glsl"
uniform sampler2D ripples;

void place_vertex() {
    vec2 uv = grid_uv(ivec2(mesh_side));
    vec2 ground = pool_ground(uv);
    // A mesh too coarse for the ripples would jitter with them, so it leaves them to the normals.
    float fine = smoothstep(0.15, 0.4, float(mesh_side) / float(textureSize(ripples, 0).x));
    aim = vec3(ground.x, swell_at(ground).x + fine * textureLod(ripples, uv, 0.0).x, ground.y);
    gl_Position = clip_of(aim);
#if defined(DEPTH) && !defined(STONE)
    // Depth is needed only where the water hides a wall or the ball. Other triangles are clipped.
    float margin = 2.1 * length(half_size) / float(mesh_side - 1);
    vec3 sight = normalize(aim - eye), to_ball = ball.xyz - aim;
    vec2 room = half_size - (ground + sight.xz * ((wall_foot - aim.y) / sight.y)) * sign(sight.xz);
    if (min(room.x, room.y) > margin && length(cross(to_ball, sight)) > ball.w + margin) {
        gl_Position.z = 50.0 * gl_Position.w;
    }
#endif
}
#elif defined(DEPTH) || defined(WIRES)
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

// The point of the surface that is in sight, and its slopes.
vec3 surface_in_sight(out vec2 slope) {
#ifdef SHEET
    vec2 per_height = (aim.xz - eye.xz) / (rim_level - eye.y);
    vec2 level = aim.xz + per_height * (mean_level - rim_level);
    vec3 water = textureLod(surface, pool_uv(level), 0.0).xyz;
#ifndef STEEP
    water.yz = textureLod(surface, pool_uv(level + per_height * (water.x * slant)), 0.0).yz;
#endif
    slope = water.yz;
    return vec3(clamp(level + per_height * water.x, -half_size, half_size), mean_level + water.x)
        .xzy;
#else
    slope = textureLod(surface, pool_uv(aim.xz), 0.0).yz;
    return aim;
#endif
}

void main() {
    vec2 slope;
    vec3 place = surface_in_sight(slope);
    // Waves finer than a pixel average out.
    vec2 pixel = fwidth(place.xz);
    slope /= 1.0 + 14.0 * dot(pixel, pixel);
    vec3 sight = normalize(aim - eye);
    vec3 normal = normal_of(slope), below, above;
    vec2 turn = fwidth(slope);
    float spread = 1.3 * (turn.x + turn.y) + 0.12 * (pixel.x + pixel.y);
#ifdef BELOW
    vec3 outward = refract(sight, -normal, WATER_INDEX);
    // Past the critical angle nothing gets out, and the surface is a perfect mirror.
    float mirrored = fresnel(dot(outward, normal));
    outward = normalize(outward + vec3(0, 1e-3, 0));
    vec3 back = reflect(sight, normal);
    back.y = -abs(back.y);
    trace(place, back, outward, spread, sky_along(outward, spread, 0.06) * 1.7, below, above);
    colour = tone_mapped(underwater(mix(above, below, mirrored), 0.0, distance(place, eye)));
#else
    float facing = -dot(sight, normal);
#ifdef SHEET
    vec3 back = sight + normal * (2.0 * facing);
    back.y = abs(back.y);
#else
    // A face that turns away from the eye is seen only where finer waves turn it back.
    facing = 0.5 * (facing + sqrt(facing * facing + 0.001 + 0.4 * spread * spread));
    vec3 back = sight + normal * (2.0 * facing);
    back = normalize(vec3(back.x, sqrt(back.y * back.y + 0.001), back.z));
#endif
    trace(place, refract(sight, normal_of(slope * refraction), 1.0 / WATER_INDEX), back, spread,
          sky_along(back, spread, 1.0), below, above);
    colour = tone_mapped(mix(below, above, min(fresnel(facing) * highlights, 1.0)));
#endif
#ifdef GLIDING
    // Straight overhead this becomes the 2D view's tint, refraction and relief.
    vec3 plain = texture(picture, pool_uv(place.xz + slope * refraction * 0.25)).bgr;
#ifdef LAMPS
    vec2 out_by = half_size - abs(place.xz), along = abs(place.zx) - 0.5 * half_size.yx;
    vec2 squares = out_by * out_by + along * along;
    vec2 beams = (0.75 + 1.05 * out_by) / (1.0 + squares * (0.6 + 0.2 * squares));
    plain =
        min(plain * (dusk_light + dusk_lamps * (beams.x + beams.y) * vec3(0.72, 0.95, 0.98)), 1.0);
#endif
    plain = plain * (1.0 - tint * vec3(0.56, 0.24, 0.16)) + tint * vec3(0.0, 0.03, 0.1);
    plain *= max(1.0 + highlights * dot(slope, vec2(0.4, 0.8)), 0.25);
    colour.rgb = mix(colour.rgb, plain, smoothstep(0.45, 1.0, overhead));
#endif
}
#endif
