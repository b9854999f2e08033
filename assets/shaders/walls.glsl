// The tiled walls and the floor, where they are seen directly and not through the surface.
#include "frame.glsl"
#include "lathe.glsl"

VARYING vec3 place;
flat VARYING vec3 normal;

#ifdef VERTEX
void place_vertex() {
    vec2 outline[3] =
        vec2[](vec2(-6, wall_foot), vec2(0, wall_foot), vec2(0, rim_level - COPING_DEPTH));
#ifdef DEPTH
    outline[2].y = rim_level;
#endif
    int band = 1 - lathe_band();
    vec2 outward;
    place = lathe_vertex(outline[band], outline[band + 1], outward);
    normal = lathe_normal(outline[band], outline[band + 1], outward);
    gl_Position = clip_of(place);
}
#elif defined(DEPTH)
void main() {}
#else
#include "light.glsl"
#include "basin.glsl"
out vec4 colour;

void main() {
    float depth = mean_level - place.y;
    float in_air = max(dot(normal, sun), 0.0) * over_rim(place, 0.03) * past_ball(place, sun);
    float wet = smoothstep(-0.1, 0.1, depth);
    float caustic = caustic_at(place);
    // The water throws light back on the walls.
    vec3 light = sun_light * mix(in_air, caustic * facing_sun(normal), wet) +
                 sky_light * openness(place) * (2.0 - normal.y) + lamp_fill(place, caustic);
    light *= basin_albedo(place, normal);
#ifdef LAMPS
    light += lamp_glass(place);
#endif
    float path = submerged * distance(place, eye);
    colour = tone_mapped(underwater(light, max(depth, 0.0), path));
}
#endif
