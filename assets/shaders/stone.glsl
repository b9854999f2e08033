// The shore, where it is seen directly, in the water look or the CLASSIC one.
#include "frame.glsl"

VARYING vec3 place;
flat VARYING float is_top;

#ifdef VERTEX
layout(location = 0) in vec3 corner; // as src/view/pool/stone.c makes it

void place_vertex() {
#ifdef CLASSIC
    float foot = 0.0;
#else
    float foot = wall_foot;
#endif
    vec2 ground = pool_ground(corner.xy);
    is_top = float(corner.z < 0.0);
    place = vec3(ground.x, mix(foot, rim_level - 2.0 * BEVEL, abs(corner.z)), ground.y);
    gl_Position = clip_of(place);
}
#else
#include "rock.glsl"
#ifdef CLASSIC
#include "phong.glsl"
#else
#include "light.glsl"
#include "basin.glsl"
#endif
out vec4 colour;

void main() {
    // The top rounds off toward its edges.
    vec2 fall = stone_slope(place.xz, 0.05);
    vec3 normal = normalize(vec3(fall.x * 0.7, is_top + 0.01, fall.y * 0.7));
    vec3 albedo = stone_albedo(place);
#ifdef CLASSIC
    colour = vec4(phong(place, normal, sqrt(albedo) * 1.6, 0.1), 1.0);
#else
    float depth = mean_level - place.y;
    float in_air = max(dot(normal, sun), 0.0) * past_ball(place, sun);
    float caustic = caustic_at(place + normal * 0.1);
    float sunny = mix(in_air, caustic * facing_sun(normal), smoothstep(-0.1, 0.1, depth));
    albedo *=
        mix(1.0, 0.6, max(smoothstep(-0.25, -0.12, depth), overcast)); // darker where it is wet
    vec3 light = sun_light * sunny + sky_light * (1.7 - 0.7 * normal.y) +
                 lamp_fill(place, caustic) * (1.05 - normal.y);
    float path = submerged * distance(place, eye);
    colour = tone_mapped(underwater(albedo * light, max(depth, 0.0), path));
#endif
}
#endif
