// Sunlight on the floor. Each triangle of a mesh of rays adds its light where it lands, and is as
// much brighter as it has shrunk. Where the mesh folds, thin bright lines form.
#include "frame.glsl"

VARYING float spread;
VARYING vec2 sunny; // with the ball's shadow, and without it

#ifdef VERTEX
#include "light.glsl"
uniform sampler2D photons;

void main() {
    ivec2 ray = ivec2(gl_VertexID % photon_count.x, gl_VertexID / photon_count.x);
    vec4 photon = texelFetch(photons, ray, 0);
    vec2 ground = pool_ground(photon_entry(ray));
    spread = photon.z;
    sunny = vec2(photon.w, 1.0) * over_rim(vec3(ground.x, mean_level, ground.y), 0.16);
    gl_Position = vec4(photon.xy * 2.0 - 1.0, 0.0, 1.0);
}
#else
out vec4 light;

void main() {
    const float TIGHTEST = 0.14; // the sun is a disc, so no focus is perfect
    light = vec4(sunny / max(abs(spread), TIGHTEST), 0.0, 0.0);
}
#endif
