// The tiled walls and the floor, where they are seen directly and not through the surface.
#include "frame.glsl"
#include "lathe.glsl"

VARYING vec3 place;
flat VARYING vec3 normal;

#ifdef VERTEX
void main() {
    vec2 outline[3] =
        vec2[](vec2(-6, wall_foot), vec2(0, wall_foot), vec2(0, rim_level - COPING_DEPTH));
    int band = 1 - lathe_band();
    vec2 outward;
    place = lathe_vertex(outline[band], outline[band + 1], outward);
    normal = lathe_normal(outline[band], outline[band + 1], outward);
    gl_Position = world_to_clip * vec4(place, 1.0);
}
#else
#include "light.glsl"
#include "basin.glsl"
out vec4 colour;

void main() {
    float depth = mean_level - place.y;
    float in_air = max(dot(normal, sun), 0.0) * over_rim(place, 0.03) * past_ball(place, sun);
    float sunny = mix(in_air, sunlit(place, normal).x, smoothstep(-0.1, 0.1, depth));
    // The water throws light back on the walls.
    vec3 light = sun_light * sunny + sky_light * openness(place) * (2.0 - normal.y);
    float path = submerged * distance(place, eye);
    colour = developed(veiled(basin_paint(place, normal) * light, max(depth, 0.0), path));
}
#endif
