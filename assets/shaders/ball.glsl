// The ball, where it is seen directly.
#include "frame.glsl"

VARYING vec3 outward;

#ifdef VERTEX
void main() {
    vec2 angles = grid_uv(ivec2(37, 19)) * vec2(-6.2831853, 3.1415927);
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
    float depth = mean_level - place.y;
    float wet = smoothstep(-0.1, 0.1, depth);
    float sunny = mix(max(dot(normal, sun), 0.0), sunlit(place, normal).y, wet);
    vec3 paint = ball_paint(normal, length(fwidth(normal)));
    vec3 light = paint * (around_ball(normal) + sun_light * sunny);
    float skyward = smoothstep(-0.1, 0.1, back.y);
    vec3 around = mix(day_light * vec3(0.1, 0.3, 0.36), mirrored_sky(back), skyward);
    around += sun_light * 60.0 * smoothstep(0.985, 1.0, dot(back, sun));
    light = mix(light, around, fresnel(-dot(sight, normal)) * (0.8 - 0.7 * submerged));
    colour = developed(veiled(light, max(depth, 0.0), submerged * distance(place, eye)));
}
#endif
