// For each vertex of the caustics mesh: where its ray of sun lands, and how far the rays around it
// have spread. Places are traced back up as through level water, so level water moves nothing.
#include "frame.glsl"
#include "cover.glsl"

#ifdef FRAGMENT
#include "light.glsl"
uniform sampler2D surface;
out vec4 photon;

const float OVERHANG = 0.015; // of the mesh past each wall, so that its edge never shows

vec2 landing(vec2 entry) {
    vec3 water = textureLod(surface, entry, 0.0).xyz;
    vec3 down = refract(-sun, normal_of(water.yz), 1.0 / WATER_INDEX);
    vec2 bent = down.xz / -down.y * (water.x - FLOOR_LEVEL);
    vec2 level = sun_below.xz / sun_below.y * (mean_level - FLOOR_LEVEL);
    return entry + (bent + level) / (2.0 * half_size);
}

void main() {
    vec2 entry = mix(vec2(-OVERHANG), vec2(1.0 + OVERHANG), floor(gl_FragCoord.xy) / vec2(photon_count - 1));
    vec2 reach = 0.5 / vec2(photon_count);
    vec2 left = landing(entry - vec2(reach.x, 0)), right = landing(entry + vec2(reach.x, 0));
    vec2 far = landing(entry - vec2(0, reach.y)), near = landing(entry + vec2(0, reach.y));
    float spread = determinant(mat2(right - left, near - far)) / (4.0 * reach.x * reach.y);
    photon = vec4((left + right + far + near) / 4.0, spread, 0.0);
}
#endif
