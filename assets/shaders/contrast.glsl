// The ripples' heights as light and dark, as src/view/pond/contrast.c draws them in 2D. The picture
// is white then, but for its sand.
#include "frame.glsl"

uniform sampler2D ripples;
VARYING vec2 uv;

#ifdef VERTEX
#include "swell.glsl"

void place_vertex() {
    uv = grid_uv(ivec2(mesh_side));
    vec2 ground = pool_ground(uv);
    gl_Position = clip_of(vec3(ground.x, swell_at(ground).x, ground.y));
}
#else
uniform sampler2D picture;
out vec4 colour;

void main() {
    const float MID_GREY = 136.0 / 255.0;
    float height = texture(ripples, uv).w;
    float grey = mix(MID_GREY, 1.0, height * inversesqrt(1.0 + height * height));
    colour = vec4(texture(picture, uv).bgr * grey, 1.0);
}
#endif
