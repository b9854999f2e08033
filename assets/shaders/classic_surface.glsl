// The classic look's water: the picture on the mesh, with the ripples' slopes added per pixel.
#include "frame.glsl"
#include "phong.glsl"

uniform sampler2D ripples;
VARYING vec3 place;
VARYING vec2 swell_slope;

#ifdef VERTEX
#include "swell.glsl"

void place_vertex() {
    vec2 uv = grid_uv(ivec2(mesh_side));
    vec2 ground = pool_ground(uv);
    vec3 swell = swell_at(ground);
    place = vec3(ground.x, swell.x + textureLod(ripples, uv, 0.0).x, ground.y);
    swell_slope = swell.yz;
    gl_Position = clip_of(place);
}
#else
uniform sampler2D picture;
out vec4 colour;

void main() {
    const vec3 WATER_COLOUR = vec3(0.15, 1.1, 1.9);
    const float PICTURE_SHARE = 1.1, WATER_SHARE = 0.6, OPACITY = 0.88;
    vec2 uv = pool_uv(place.xz);
    vec3 normal = normal_of(swell_slope + texture(ripples, uv).yz);
    vec3 base = texture(picture, uv).bgr * PICTURE_SHARE + WATER_COLOUR * WATER_SHARE;
    colour = vec4(phong(place, normal, base, 1.0), OPACITY);
}
#endif
