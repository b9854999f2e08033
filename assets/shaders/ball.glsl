// The ball, where it is seen directly: a square that faces the eye, in which each ray meets the
// sphere.
#include "frame.glsl"

VARYING vec3 toward;
flat VARYING vec4 depth_row, w_row; // of world_to_clip

#ifdef VERTEX
void place_vertex() {
    vec3 to_ball = ball.xyz - eye, sight = normalize(to_ball);
    vec3 across = normalize(cross(sight, vec3(1e-3, 1.0, 2e-3))), up = cross(across, sight);
    // Wide enough for the cone that touches it, and for a pixel more.
    float reach = ball.w * inversesqrt(max(dot(to_ball, to_ball) - ball.w * ball.w, 1e-3));
    vec2 corner = (quad_corner().yx * 2.0 - 1.0) * (reach + 2.0 * pixel_angle);
    toward = sight + across * corner.x + up * corner.y;
    depth_row = transpose(world_to_clip)[2];
    w_row = transpose(world_to_clip)[3];
    gl_Position = world_to_clip * vec4(toward, 0.0);
    gl_Position.z = 0.0;
}
#else
#include "light.glsl"
#include "basin.glsl"
out vec4 colour; // premultiplied

void main() {
    vec3 sight = normalize(toward), to_ball = ball.xyz - eye;
    float along = dot(to_ball, sight), miss = length(to_ball - along * sight);
    float pixel = length(fwidth(sight)) * 0.7 * abs(along) + 1e-6;
    float cover = clamp((ball.w - miss) / pixel + 0.5, 0.0, 1.0);
    float path = along - sqrt(max(ball.w * ball.w - miss * miss, 0.0));
    vec3 place = eye + sight * path, normal = normalize(place - ball.xyz);
    vec3 albedo = ball_albedo(normal, length(fwidth(normal)) + 1e-6);
    float depth = mean_level - place.y, wet = smoothstep(-0.1, 0.1, depth);
    float caustic = caustic_near(place + normal * vec3(0.6, 0, 0.6), true);
    vec3 in_air =
        around_ball(normal) * mix(vec3(0.3, 0.6, 0.65), vec3(1.0), smoothstep(0.0, 0.8, -depth)) +
        sun_light * max(dot(normal, sun), 0.0);
    vec3 in_water = under_ball(normal, caustic) + sun_light * (caustic * facing_sun(normal));
    vec3 light = albedo * (mix(in_air, in_water, wet) +
                          lamp_fill(place, caustic) * mix(0.7 - 0.6 * normal.y, 1.0, wet));

    vec3 back = reflect(sight, normal);
    vec3 around =
        mix(day_light * vec3(0.1, 0.3, 0.36), mirrored_sky(back), smoothstep(-0.1, 0.1, back.y));
    around +=
        sun_light * 60.0 * smoothstep(0.985, 1.0, dot(back, normalize(mix(sun, sun_below, wet))));
    light = mix(light, around, fresnel(-dot(sight, normal)) * (0.8 - 0.35 * submerged));
    colour = tone_mapped(underwater(light, max(depth, 0.0), submerged * path)) * cover;
    gl_FragDepth = 0.5 + 0.5 * dot(depth_row, vec4(place, 1.0)) / dot(w_row, vec4(place, 1.0));
    if (cover == 0.0 || path < 0.0 || place.y < wall_foot) {
        discard;
    }
}
#endif
