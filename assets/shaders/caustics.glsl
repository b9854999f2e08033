// Sunlight on the floor. Each triangle of a mesh of rays adds its light where it lands, and is as
// much brighter as it has shrunk. Where the mesh folds, thin bright lines form.
//
// The shrinking is interpolated between rays, which hides the triangles. On ROUGH water the rays
// are too far apart for that and it would make light, so each triangle's own area sets a limit.
#include "frame.glsl"

VARYING float spread;
VARYING vec2 sunny; // with the ball's shadow, and without it
#ifdef ROUGH
VARYING vec2 entered; // in the texture's 0 to 1
#endif

#ifdef VERTEX
#include "light.glsl"
uniform sampler2D photons;

void main() {
    ivec2 ray = ivec2(gl_VertexID % photon_count.x, gl_VertexID / photon_count.x);
    vec4 photon = texelFetch(photons, ray, 0);
    vec2 ground = pool_ground(photon_entry(ray));
    spread = photon.z;
    sunny = vec2(photon.w, 1.0) * over_rim(vec3(ground.x, mean_level, ground.y), 0.16);
#ifdef ROUGH
    entered = photon_entry(ray);
#endif
    gl_Position = vec4(photon.xy * 2.0 - 1.0, 0.0, 1.0);
}
#else
out vec4 light;

void main() {
    const float TIGHTEST = 0.14; // the sun is a disc, so no focus is perfect
    float widened = abs(spread);
#ifdef ROUGH
    const float LEEWAY = 1.3;
    const int CAUSTIC_TEXELS_PER_RAY = 3; // as water_look.c has it
    vec2 texels = vec2(photon_count * CAUSTIC_TEXELS_PER_RAY);
    float gathered = abs(determinant(mat2(dFdx(entered), dFdy(entered)))) * texels.x * texels.y;
    float limited = clamp(widened * gathered, 1.0 / LEEWAY, LEEWAY) / max(gathered, 1e-3);
    widened = mix(widened, limited, roughness);
#endif
    light = vec4(sunny / max(widened, TIGHTEST), 0.0, 0.0);
}
#endif
