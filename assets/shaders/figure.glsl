// Fish and what floats, laid over the water. A corner is five texels, as src/view/pool/figures.h
// has them.
//
// A REFRACTED fish is drawn on the surface, where level water would show it. Each pixel then
// follows its own ray down, shifts the picture by how far that strays, and mirrors the sky as the
// water around it does. All else is seen DIRECT.
#include "frame.glsl"

VARYING vec4 place; // and opacity
VARYING vec4 aim;   // and 1 if it floats
VARYING vec4 spot;  // u, v, margin, and 1 on skin
VARYING vec4 shape;
flat VARYING vec4 tile;

#ifdef VERTEX
uniform sampler2D corners;

vec4 part(int which) {
    int texel = gl_VertexID * 5 + which, row = textureSize(corners, 0).x;
    return texelFetch(corners, ivec2(texel % row, texel / row), 0);
}

void place_vertex() {
    place = part(0);
    aim = part(1);
    spot = part(2);
    shape = part(3);
    tile = part(4);
    // From below, what floats is drawn nearer, or the coarse mesh of the water would hide parts.
    float nearer = submerged * aim.w * 0.5;
    gl_Position = clip_of(mix(aim.xyz, eye, nearer));
}
#else
#include "light.glsl"
#include "basin.glsl"
uniform sampler2D portraits, surface, upper_caustics;
out vec4 colour; // premultiplied

vec4 portrait_at(vec2 uv) {
    vec2 texel = uv * tile.zw, inside = clamp(texel, vec2(0.5), tile.zw - 0.5);
    vec4 seen = textureLod(portraits, (tile.xy + inside) / vec2(textureSize(portraits, 0)), 0.0);
    vec2 kept = max(1.0 - abs(texel - inside), 0.0);
    if (seen.a < 0.004) {
        discard;
    }
    return vec4(seen.bgr / seen.a, seen.a * kept.x * kept.y * place.w);
}

// The light on a fish. The sun's net is not yet in focus near the surface.
vec3 light_in_water(vec3 at, vec3 normal) {
    float depth = mean_level - at.y;
    float net = textureLod(upper_caustics, pool_uv(at.xz + sun_below.xz * depth), 0.0).r;
    net = min(net, 1.0 + (net - 1.0) * (0.5 + 0.15 * depth));
    return sky_light * (1.3 + 0.3 * normal.y) + sun_light * (0.85 * facing_sun(normal) * net) +
           day_light * (0.42 * (1.0 - normal.y)) + 1.3 * lamp_fill(at, net);
}

// 0 where the near rim hides the water.
float in_mouth() {
    vec2 crossing = mix(aim.xz, eye.xz, (rim_level - aim.y) / (eye.y - aim.y));
    vec2 room = half_size - max(abs(aim.xz), eye.y > rim_level ? abs(crossing) : vec2(0.0));
    float least = min(room.x, room.y);
    return clamp(least / (fwidth(least) + 1e-5) + 0.5, 0.0, 1.0);
}

void main() {
    vec3 sight = normalize(aim.xyz - eye);
    float in_sight = in_mouth();
    float flatness = smoothstep(0.45, 1.0, overhead);
    vec2 slope = textureLod(surface, pool_uv(aim.xz), 0.0).yz;
#ifdef REFRACTED
    vec2 pixel = fwidth(aim.xz);
    slope /= 1.0 + 14.0 * dot(pixel, pixel);
    vec2 turn = fwidth(slope);
    float spread = 1.3 * (turn.x + turn.y) + 0.12 * (pixel.x + pixel.y);
    vec3 normal = normal_of(slope);
    vec3 down = refract(sight, normal_of(slope * refraction), 1.0 / WATER_INDEX);
    vec3 level = refract(sight, vec3(0, 1, 0), 1.0 / WATER_INDEX);
    float depth = aim.y - place.y;
    vec2 shift = (level.xz / level.y - down.xz / down.y) * depth * (1.0 - 0.5 * flatness);
    shift *= inversesqrt(1.0 + dot(shift, shift) / (spot.z * spot.z));
    vec4 seen = portrait_at(spot.xy + vec2(dot(shift, shape.xy), dot(shift, shape.zw)));
    // A deep fish is veiled in the colour of the bed around it.
    float sunk = depth / (mean_level - FLOOR_LEVEL);
    seen.rgb = mix(seen.rgb, textureLod(picture, pool_uv(place.xz), 7.0).bgr, 0.4 * sunk);
    vec3 light =
        to_linear(seen.rgb) * light_in_water(place.xyz + vec3(shift, 0).xzy, vec3(0, 1, 0));
    light = underwater(light, depth, 0.4 - depth / down.y);
    float facing = -dot(sight, normal);
    vec3 back = sight + normal * (2.0 * facing);
    back.y = abs(back.y);
    light = mix(light, sky_along(back, spread, 1.0), min(fresnel(facing) * highlights, 1.0));
    float tinted = tint * sunk, lamp_share = 1.0;
#else
    vec4 seen = portrait_at(spot.xy);
    vec3 albedo = to_linear(seen.rgb), light;
    if (aim.w > 0.5) {
        vec3 normal = normalize(shape.xyz + normal_of(slope) * 0.4);
        float sunny = over_rim(place.xyz, 0.16) * past_ball(place.xyz, sun);
        light = sky_light * 1.5 + sun_light * (0.85 * sunny * max(dot(normal, sun), 0.0));
        // From below, the day shines through it.
        light = albedo * (light * (1.0 - 0.55 * submerged) + 0.3 * lamp_fill(place.xyz, 1.0));
        float sheen = (1.0 - submerged) * 0.25 * highlights * fresnel(-dot(sight, normal));
        light += sky_along(reflect(sight, normal), 0.6, 3.0 * sunny) * sheen;
    } else {
        vec3 normal = normalize(shape.xyz);
        float edge = spot.w * (1.0 - abs(dot(sight, normal)));
        // Its belly sees only the dark bed, and its wet back mirrors the bright surface.
        float under = spot.w * smoothstep(-0.8, 0.8, -normal.y);
        vec3 lit = light_in_water(place.xyz, normal);
        light = albedo * lit * (1.0 - 0.84 * under) * (1.0 - 0.45 * edge * edge);
        float gleam = smoothstep(0.7, 1.0, reflect(sight, normal).y);
        light += lit * (spot.w * gleam * (0.04 + 0.25 * albedo.g));
    }
    light = underwater(light, (1.0 - aim.w) * 0.5 * (mean_level - place.y),
                       submerged * distance(place.xyz, eye));
    float tinted = 0.0, lamp_share = 0.4;
#endif
    // Straight overhead this becomes the 2D view's colour.
    vec3 plain = min(seen.rgb * (dusk_light + dusk_lamps * lamp_share * vec3(0.6, 0.5, 0.4)), 1.0);
    plain = plain * (1.0 - tinted * vec3(0.56, 0.24, 0.16)) + tinted * vec3(0.0, 0.03, 0.1);
    colour = vec4(mix(tone_mapped(light).rgb, plain, flatness), 1.0) * (seen.a * in_sight);
}
#endif
