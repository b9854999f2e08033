// The ball, where it is seen directly.
#include "frame.glsl"

VARYING vec3 outward;

#ifdef VERTEX
void main() {
    vec2 angles = grid_uv(ivec2(49, 25)) * vec2(-6.2831853, 3.1415927);
    outward = vec3(sin(angles.y) * cos(angles.x), cos(angles.y), sin(angles.y) * sin(angles.x));
    gl_Position = world_to_clip * vec4(ball.xyz + outward * ball.w, 1.0);
}
#else
#include "light.glsl"
#include "basin.glsl"
out vec4 colour;

void main() {
    vec3 normal = normalize(outward), place = ball.xyz + normal * ball.w;
    vec3 sight = normalize(place - eye), back = reflect(sight, normal);
    // The pool lights its underside.
    vec3 from_pool = (sky_light + sun_light * sun.y) * vec3(0.1, 0.3, 0.36);
    vec3 light = daylight(place, normal, ball_openness(normal), false);
    light = ball_paint(normal) * (light + from_pool * (0.5 - 0.5 * normal.y));
    vec3 around = mix(from_pool, mirrored_sky(back), smoothstep(-0.1, 0.1, back.y));
    around += sun_light * 60.0 * smoothstep(0.985, 1.0, dot(back, sun));
    light = mix(light, around, fresnel(-dot(sight, normal)) * (0.8 - 0.7 * submerged));
    colour = developed(veiled(light, submerged * distance(place, eye)));
}
#endif
