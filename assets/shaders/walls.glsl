// The tiled walls and the floor, where they are seen directly and not through the surface.
#include "frame.glsl"
#include "lathe.glsl"

VARYING vec3 place;
flat VARYING vec3 normal;

#ifdef VERTEX
void main() {
    vec2 outline[3] = vec2[](vec2(-6, FLOOR_LEVEL), vec2(0, FLOOR_LEVEL), vec2(0, rim_level - COPING_DEPTH));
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
    vec3 light = basin_paint(place, normal) * daylight(place, normal, openness(place) * 1.4, true);
    colour = developed(veiled(light, submerged * distance(place, eye)));
}
#endif
