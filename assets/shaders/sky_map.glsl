// The sky as the water mirrors it: the upper half of all directions, flattened into a disc.
#include "frame.glsl"
#include "cover.glsl"

#ifdef FRAGMENT
#include "sky.glsl"
out vec4 colour;

void main() {
    vec2 disc = uv * 2.0 - 1.0;
    float spread = dot(disc, disc);
    vec3 direction = normalize(vec3(2.0 * disc.x, max(1.0 - spread, 0.0), 2.0 * disc.y));
    vec4 cloud = cloud_at(direction);
    vec3 light = with_islands(mix(clear_sky(direction), cloud.rgb, cloud.a), direction);
    colour = vec4(sqrt(light / SKY_MAP_RANGE), 1.0);
}
#endif
