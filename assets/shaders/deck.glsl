// What is made of wood: the RIM with the deck's edge, the PLANKING between them, or the PILES and
// the boarded plinth under the basin.
#include "frame.glsl"
#include "lathe.glsl"
#include "pier.glsl"

VARYING vec3 place;
VARYING vec2 grain;
#ifdef PLANKING
const vec3 normal = vec3(0.0, 1.0, 0.0), stain = vec3(0.92, 1.0, 1.22);
#else
VARYING vec3 normal;
flat VARYING vec3 stain;
#endif

const float PLANK = 0.5, PLANKS = 8.0; // in the texture

#if defined(VERTEX) && defined(PILES)
// The plinth's four sides, and then the facets of the piles' legs, of their heads and of their
// lids.
void place_vertex() {
    const int FACETS = 12, PLINTH_QUADS = 4;
    int quad = gl_VertexID / 6 - PLINTH_QUADS, pile = quad / FACETS % PILE_COUNT;
    vec2 corner = quad_corner(), centre = pile_centre(pile), outward;
    float turn = (float(quad % FACETS) + corner.x) / float(FACETS);
    vec2 way = vec2(sin(2.0 * PI * turn), cos(2.0 * PI * turn));
    bool leg = quad < FACETS * PILE_COUNT, lid = quad >= 2 * FACETS * PILE_COUNT;
    // The part of a leg that the deck hides is left out.
    vec2 inward = (centre - eye.xz) * sign(centre) + 99.0 * step(abs(centre), pile_spacing() * 1.5);
    float seen = 2.0 * PILE_RADIUS * (eye.y - deck_level()) /
                 max(min(inward.x, inward.y) - 2.0 * PILE_RADIUS, 1e-3);
    float top = deck_level() + (leg ? 0.0 : PILE_RISE);
    float foot = max(deck_level() - (leg ? seen : 0.0), SEA_LEVEL);
    place.xz = centre + way * PILE_RADIUS * (lid ? corner.y : 1.0);
    place.y = lid ? top + 0.04 * (1.0 - corner.y) : mix(top, foot, corner.y);
    normal = lid ? vec3(way * corner.y * 0.3, 1.0).xzy : vec3(way.x, 0.0, way.y);
    grain = vec2(place.y / 5.0 + float(pile) * 0.37,
                 (float(pile) + 0.1 + 1.6 * abs(turn - 0.5)) / PLANKS);
    grain = lid ? (way * corner.y * 0.3 + 0.5) / PLANKS : grain;
    stain = vec3(0.5, 0.5, 0.58);
    if (quad < 0) {
        vec2 upper = vec2(PLINTH_WIDTH, deck_level() - 0.1), lower = vec2(PLINTH_WIDTH, SEA_LEVEL);
        place = lathe_vertex(upper, lower, outward);
        normal = vec3(outward.x, 0.0, outward.y);
        grain = vec2(dot(place.xz, outward.yx) / 11.0, place.y / (PLANK * PLANKS));
        stain = vec3(0.5, 0.72, 1.15);
    }
    gl_Position = clip_of(place);
}
#elif defined(VERTEX) && defined(PLANKING)
void place_vertex() {
    vec2 outward;
    place = lathe_vertex(vec2(RIM_WIDTH, deck_level()), vec2(DECK_WIDTH, deck_level()), outward);
    grain = place.xz / (PLANK * PLANKS * vec2(1.6, 0.85));
    gl_Position = clip_of(place);
}
#elif defined(VERTEX)
// The rim's outline, from the water outward. The fourth band is the deck's outer edge.
void place_vertex() {
    float top = rim_level, deck = deck_level();
    vec2 outline[6] =
        vec2[](vec2(0, top - COPING_DEPTH), vec2(0, top), vec2(RIM_WIDTH, top),
               vec2(RIM_WIDTH, deck), vec2(DECK_WIDTH, deck), vec2(DECK_WIDTH, deck - DECK_DEPTH));
    bool edge = lathe_band() == 3;
    int band = lathe_band() + int(edge);
    vec2 outward;
    place = lathe_vertex(outline[band], outline[band + 1], outward);
    normal = lathe_normal(outline[band], outline[band + 1], outward);
    // The rim is one broad plank, mitred at the corners.
    float along = dot(place.xz, outward.yx);
    float out_by = dot(place.xz, outward) - dot(half_size, abs(outward));
    float around = (out_by + (place.y - top) * (band < 1 ? 1.0 : -1.0) + COPING_DEPTH) /
                   (RIM_WIDTH + RIM_HEIGHT + COPING_DEPTH);
    float plank = edge ? (deck - place.y) * 2.0 / DECK_DEPTH
                       : 2.06 + 0.88 * around + outward.x + 2.0 * outward.y;
    grain = vec2(along / 9.0, plank / PLANKS);
    stain = vec3(0.72, 0.58, 0.48);
    gl_Position = clip_of(place);
}
#else
#include "light.glsl"
uniform sampler2D wood, deck_map;
out vec4 colour;

// The shares of sun, sky and lanterns, and how hollow the wood is, as in deck_map.glsl.
vec4 shares_here() {
    float above = place.y - deck_level();
#if defined(PLANKING)
    return textureLod(deck_map, place.xz * (0.5 / (half_size + DECK_WIDTH)) + 0.5, 0.0);
#elif defined(PILES)
    return vec4(above < -DECK_DEPTH ? past_deck(place + normal * 0.2) : 1.0,
                clamp(1.0 + above * 0.25, 0.5, 1.0),
                clamp(0.45 + above * 0.5, 0.0, 0.7) * (1.0 - normal.y), 0.0);
#else
    // Its edges are worn round, and catch the light.
    float worn = abs(beyond_water(place.xz) - 0.5 * RIM_WIDTH) - 0.5 * RIM_WIDTH + BEVEL;
    return vec4(1.0, 1.0 + clamp(worn / BEVEL, 0.0, 1.0) * max(normal.y, 0.0), 0.25, 0.54);
#endif
}

void main() {
    const float SHARPER = -0.7; // mipmap levels: the deck is seen at a slant
    vec3 texel = texture(wood, grain, SHARPER).bgr, albedo = to_linear(texel) * stain;
    vec4 shares = shares_here();
    float sunny = max(dot(normal, sun), 0.0) * shares.r;
#ifdef PILES
    albedo *=
        mix(vec3(0.2, 0.34, 0.24), vec3(1.0), smoothstep(0.8, 1.35, place.y - SEA_LEVEL + texel.r));
#else
    sunny *= past_ball(place, sun);
#endif
    vec3 incoming = sun_light * sunny + sky_light * (shares.g * (1.3 - 0.3 * normal.y));
#ifdef LAMPS
    float by_pool =
        clamp(1.0 - beyond_water(place.xz), 0.0, 1.0) * step(0.0, place.y - deck_level());
    incoming += lamps * (LANTERN_LIGHT * shares.b * shares.b +
                     vec3(0.12, 0.4, 0.8) * by_pool * (1.1 - normal.y));
#endif
    // Oiled wood has a soft sheen toward the sun and at a slant.
    vec3 sight = normalize(place - eye);
    float sheen = max(dot(reflect(sight, normal), sun), 0.0);
    float mirrored = fresnel(-dot(sight, normal)) * (0.15 + 0.85 * normal.y);
    float gloss = texel.r * texel.r;
    sheen *= sheen * sheen;
#ifdef RAIN
    // Wet wood is darker and deeper, and mirrors the sky where water stands on it.
    float wet = min(overcast * 1.25, 1.0),
          puddle = clamp((shares.a + 0.3 * overcast - 0.78) * 5.0, 0.0, 1.0);
    albedo *= mix(vec3(1.0), texel * (0.75 - 0.2 * puddle) + 0.17, wet);
    gloss *= 1.0 + wet * (1.0 + 4.0 * puddle);
    sheen *= mix(1.0, 0.5 * sheen, wet);
#endif
    vec3 light = albedo * incoming +
                 (sun_light * (sunny * sheen * sheen * 0.5) + haze * (mirrored * 1.2)) * gloss;
#ifdef PILES
    // The lantern is a band of frosted glass.
    float glass = abs(place.y - deck_level() - PILE_RISE + 0.07 + LANTERN_HEIGHT / 2.0) -
                  LANTERN_HEIGHT / 2.0;
    light = mix(incoming * 0.75 + lamps * LANTERN_LIGHT * 3.0, light,
                clamp(glass / (fwidth(place.y) + 1e-4) + 0.5, 0.0, 1.0));
#endif
    colour = tone_mapped(light);
}
#endif
