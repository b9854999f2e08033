// The whole surface, swell and ripples, as a texture: the height, and the slopes along x and z.
#include "frame.glsl"
#include "cover.glsl"

#ifdef FRAGMENT
#include "swell.glsl"
uniform sampler2D ripples;
out vec4 surface;

void main() {
    surface = vec4(swell_at(pool_ground(uv)) + textureLod(ripples, uv, 0.0).xyz, 0.0);
}
#endif
