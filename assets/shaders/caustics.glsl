// Sunlight on the floor. Each triangle of a mesh of rays adds its light where it lands, and is as
// much brighter as it has shrunk. Where the mesh folds, thin bright lines form.
#include "frame.glsl"

VARYING float spread;

#ifdef VERTEX
uniform sampler2D photons;

void main() {
    ivec2 vertex = ivec2(gl_VertexID % photon_count.x, gl_VertexID / photon_count.x);
    vec3 photon = texelFetch(photons, vertex, 0).xyz;
    spread = photon.z;
    gl_Position = vec4(photon.xy * 2.0 - 1.0, 0.0, 1.0);
}
#else
out vec4 light;

void main() {
    const float TIGHTEST = 0.14; // the sun is a disc, so no focus is perfect
    light = vec4(1.0 / max(abs(spread), TIGHTEST));
}
#endif
