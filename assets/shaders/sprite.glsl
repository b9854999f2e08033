// Small or faint things that face the eye: a streak of rain or a droplet, a BUBBLE, or a SHAFT of
// sunlight. Each is two texels, as src/view/pool/sprites.h has them.
#include "frame.glsl"

VARYING vec2 within; // across and along, in radii from its head
flat VARYING float span, opacity;

#ifdef VERTEX
uniform sampler2D sprites;

void place_vertex() {
    int first = gl_VertexID / 6 * 2, row = textureSize(sprites, 0).x;
    vec4 head = texelFetch(sprites, ivec2(first % row, first / row), 0);
    vec4 tail = texelFetch(sprites, ivec2(first % row + 1, first / row), 0);
    // What is thinner than a pixel is drawn wider and fainter.
    float radius = max(head.w, 0.9 * pixel_angle * distance(head.xyz, eye));
    vec3 sight = normalize(head.xyz - eye), run = tail.xyz - head.xyz;
    vec3 seen = run - sight * dot(run, sight);
    vec3 across = normalize(cross(sight, seen + vec3(1e-5, 2e-5, 3e-5))),
         along = cross(across, sight);
    vec2 corner = quad_corner(), signs = corner * 2.0 - 1.0;
    span = length(seen) / radius;
    opacity = tail.w * head.w / radius;
    within = vec2(signs.x, corner.y * span + signs.y);
    gl_Position =
        clip_of(head.xyz + run * corner.y + (across * signs.x + along * signs.y) * radius);
}
#else
#include "light.glsl"
out vec4 colour; // premultiplied

void main() {
    vec2 off = vec2(within.x, within.y - clamp(within.y, 0.0, span));
    float inside = max(1.0 - dot(off, off), 0.0), tail = clamp(within.y / (span + 1.0), 0.0, 1.0);
#if defined(SHAFT)
    float beam =
        inside * inside * (1.0 - tail) * (1.0 - 0.6 * tail) * min(tail * 12.0, 1.0) * opacity;
    colour = vec4(sqrt(sun_light) * vec3(0.6, 0.95, 0.9), 0.7) * beam;
#else
    vec3 shine = tone_mapped(sky_light * 1.9 + day_light * 0.5 + lamps * vec3(0.1, 0.25, 0.3)).rgb;
#ifdef BUBBLE
    // Its edge is a full mirror, and the sky shows as a spot.
    vec2 miss = off - vec2(0.25, 0.4);
    float spot = max(1.0 - dot(miss, miss) * 9.0, 0.0), edge = (1.0 - inside) * (1.0 - inside);
    float cover = min(inside * 5.0, 1.0) * opacity;
    colour = vec4(shine * vec3(0.8, 1, 1) * (0.08 + edge * (1.0 + 0.5 * off.y)) + shine * spot,
                  0.2 + 0.8 * edge) *
             cover;
#else
    colour = vec4(shine, 1.0) * (inside * (1.0 - tail) * opacity);
#endif
#endif
}
#endif
