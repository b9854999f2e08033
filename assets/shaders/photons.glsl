// For each vertex of the caustics mesh: where its ray of sun lands, how far the rays around it have
// spread, and how much of it misses the ball and the shore. Places are traced back up as through
// level water, so level water moves nothing, and one texture serves the floor and the walls.
#include "frame.glsl"
#include "cover.glsl"

#ifdef FRAGMENT
#include "light.glsl"
#include "rock.glsl"
uniform sampler2D surface;
out vec4 photon;

vec2 landing(vec2 entry) {
    vec3 water = textureLod(surface, entry, 0.0).xyz;
    vec3 down = refract(-sun, normal_of(water.yz * min(highlights, 1.0)), 1.0 / WATER_INDEX);
    vec2 bent = down.xz / -down.y * (water.x - FLOOR_LEVEL);
    vec2 level = sun_below.xz / sun_below.y * (mean_level - FLOOR_LEVEL);
    return entry + (bent + level) / (2.0 * half_size);
}

void main() {
    vec2 entry = photon_entry(ivec2(gl_FragCoord.xy));
    vec2 reach = 0.62 / vec2(photon_count);
    vec2 left = landing(entry - vec2(reach.x, 0)), right = landing(entry + vec2(reach.x, 0));
    vec2 far = landing(entry - vec2(0, reach.y)), near = landing(entry + vec2(0, reach.y));
    float spread = determinant(mat2(right - left, near - far)) / (4.0 * reach.x * reach.y);
    vec2 ground = pool_ground(entry);
    vec3 place = vec3(ground.x, mean_level, ground.y);
    float unshaded = min(past_ball(place, sun), past_ball(place, -sun_below));
    // The shore shades a ray anywhere between the rim's height and the floor.
    vec2 high = sun.xz / sun.y * (rim_level - mean_level);
    vec2 low = sun_below.xz / sun_below.y * (FLOOR_LEVEL - mean_level);
    int stone_samples = textureSize(shore, 0).x > 1 ? 24 : 0;
    for (int i = 0; i < stone_samples; i++) {
        unshaded = min(unshaded, wetness(ground + mix(high, low, float(i) / float(stone_samples))));
    }
    photon = vec4((left + right + far + near) / 4.0, spread, unshaded);
}
#endif
