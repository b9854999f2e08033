// The classic look's wooden pool.
#include "frame.glsl"
#include "lathe.glsl"
#include "phong.glsl"

VARYING vec3 place;
VARYING vec3 normal;
VARYING vec2 grain;

#ifdef VERTEX
const float THICKNESS = 0.45;
const float WOOD_SIZE = 3.6; // that one copy of the texture covers

void place_vertex() {
    // The floor, the inner wall, the rim, the outer wall and the underside.
    vec2 outline[6] = vec2[](vec2(-6, 0), vec2(0, 0), vec2(0, rim_level),
                             vec2(THICKNESS, rim_level), vec2(THICKNESS, -THICKNESS),
                             vec2(-6, -THICKNESS));
    int band = lathe_band();
    vec2 outward;
    place = lathe_vertex(outline[band], outline[band + 1], outward);
    normal = lathe_normal(outline[band], outline[band + 1], outward);
    float along = dot(place.xz, outward.yx);
    float across = band == 2 ? dot(place.xz, outward) - 6.0 : place.y;
    grain = (band % 4 == 0 ? place.xz : vec2(along, across)) / WOOD_SIZE;
    gl_Position = clip_of(place);
}
#else
uniform sampler2D wood;
out vec4 colour;

void main() {
    const float PALENESS = 1.7, GLOSS = 0.12;
    colour = vec4(phong(place, normal, texture(wood, grain).bgr * PALENESS, GLOSS), 1.0);
}
#endif
