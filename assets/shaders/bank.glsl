// A lake in 3D. A ray meets the standing photo, or else the water. There it takes the waves, which
// sway and shade the mirror image that it goes on to meet. Places are fractions of the 2D frame.
VARYING vec3 on_standing, on_hinged, on_water; // homogeneous
VARYING float dip;                               // of the ray, below the level
flat VARYING vec4 to_view;                       // a scale and an offset
flat VARYING float waterline, aspect, openness, far_edge; // as diorama.h has them
flat VARYING float away; // 0 at the 2D view's lens, and 1 once the glide is over
flat VARYING float span; // of the waves, in frames

#ifdef VERTEX
layout(std140) uniform Bank {
    mat3 to_standing, to_hinged, to_water;
    vec4 to_view;
    vec3 to_dip;
    float waterline, aspect, away, span, openness, far_edge;
} bank;

void place_vertex() {
    vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0;
    gl_Position = vec4(corner * 2.0 - 1.0, 1.0, 1.0);
    vec3 on_screen = vec3(corner.x, 1.0 - corner.y, 1.0);
    on_standing = bank.to_standing * on_screen;
    on_hinged = bank.to_hinged * on_screen;
    on_water = bank.to_water * on_screen;
    dip = dot(bank.to_dip, on_screen);
    to_view = bank.to_view;
    waterline = bank.waterline;
    aspect = bank.aspect;
    away = bank.away;
    span = bank.span;
    far_edge = bank.far_edge;
    openness = bank.openness;
}
#endif

#ifdef FRAGMENT
uniform sampler2D lake, lake_waves, surround; // core/lake/apart.h explains the first two
out vec4 colour;

const float LEVEL = 128.0 / 255.0;
const float SWAYS_PER_HEIGHT = 6.0;
const float LEAST = 1e-5;
// Shares of the frame's height.
const float SHARP_EDGE = 0.006, SOFT_EDGE = 0.12;
const float TRAIL = 0.22; // how far a mirror image runs on, past the picture's bottom

vec2 place_of(vec3 homogeneous) {
    return homogeneous.xy / max(homogeneous.z, LEAST);
}

// Past its edges a texture goes back the way it came.
vec2 folded(vec2 at) {
    return 1.0 - abs(mod(at, 2.0) - 1.0);
}

// The sway and the shade. Only the breeze goes on past the edges, and it dies away at the lens.
vec2 waves_at(vec2 place) {
    // In open water this undoes the drawing out of the field's far end by ripple_lake_point.
    float nearness = max(place.y - waterline, 0.0) / far_edge + 1.0;
    float below = far_edge * (nearness < 3.0 ? sqrt(9.0 * nearness - 6.75) - 1.5 : nearness);
    vec2 at = vec2((place.x - 0.5) / span + 0.5, mix(place.y, waterline + below, openness * away));
    vec4 waves = textureLod(lake_waves, folded(at), 0.0) - LEVEL;
    return waves.xy * clamp(2.0 - at.y, 0.0, 1.0) +
           waves.zw * float(max(abs(at.x - 0.5), abs(at.y - 0.5)) < 0.5);
}

// 1 on the picture and 0 beside it. Its edges are sharp where it stands, and melt into the water.
float cover(vec2 at, float below) {
    float edge = min(SHARP_EDGE + 0.3 * below, SOFT_EDGE);
    float trail = TRAIL * openness * away;
    vec3 inside = vec3((0.5 - abs(at.x - 0.5)) * aspect, at.y, 1.0 + trail - at.y);
    vec3 widths = vec3(edge * min(aspect, 1.0), edge, edge + trail) * away;
    vec3 shares = smoothstep(0.0, 1.0, inside / max(widths, LEAST));
    return shares.x * shares.y * shares.z;
}

// The 2D view's surround becomes a sky of its upper colours, and a sea that mirrors that sky.
vec3 beside(vec2 at, vec2 waves) {
    vec2 in_view = at * to_view.xy + to_view.zw;
    float lowness = exp2(-6.0 * abs(dip + waves.x / SWAYS_PER_HEIGHT));
    float shore = max(waterline * to_view.y + to_view.w, 0.4);
    vec2 in_sky = vec2(0.2 + 0.6 * in_view.x, 0.6 * shore * lowness);
    float sea = smoothstep(-0.003, 0.01, dip) * (0.4 - 0.28 * lowness);
    float light = (0.95 + 0.4 * lowness) * (1.0 - sea - 1.3 * waves.y);
    return textureLod(surround, mix(in_view, in_sky, away), 0.0).bgr * mix(1.0, light, away);
}

void main() {
    vec2 standing = place_of(on_standing);
    bool is_water = standing.y > waterline;
    // Columns stay those of the standing picture, so that boats and posts do not lean.
    vec2 still = vec2(standing.x, is_water ? place_of(on_hinged).y : standing.y);
    vec2 level = place_of(on_water);
    level.x = mix(standing.x, level.x, openness);
    float below = max(still.y - waterline, 0.0);
    vec2 waves = is_water ? waves_at(level) : vec2(0.0);
    vec4 unswayed = textureLod(lake, folded(still), 0.0).bgra;
    vec2 felt = waves * unswayed.a;
    float sway = max(felt.x / SWAYS_PER_HEIGHT, -below);
    vec4 swayed = textureLod(lake, folded(still + vec2(0.0, sway)), 0.0).bgra;
    // No wave may carry land into the water.
    vec3 picture = mix(unswayed.rgb, swayed.rgb, min(4.0 * swayed.a, 1.0)) * (1.0 - felt.y);
    colour = vec4(mix(beside(standing, waves), picture, cover(still + sway * away, below)), 1.0);
}
#endif
