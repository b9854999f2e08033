// The wooden rim, and the deck around it.
#include "frame.glsl"
#include "lathe.glsl"

VARYING vec3 place;
VARYING vec2 grain;
flat VARYING vec3 normal;
flat VARYING vec3 stain;

#ifdef VERTEX
invariant gl_Position;

void main() {
    const float PLANK = 0.5, PLANKS = 8.0; // in the texture
    float top = rim_level, deck = top - RIM_HEIGHT;
    vec2 outline[7] = vec2[](vec2(0, top - COPING_DEPTH), vec2(0, top - BEVEL), vec2(BEVEL, top),
                             vec2(RIM_WIDTH - BEVEL, top), vec2(RIM_WIDTH, top - BEVEL),
                             vec2(RIM_WIDTH, deck), vec2(DECK_WIDTH, deck));
    int band = lathe_band();
    vec2 outward;
    place = lathe_vertex(outline[band], outline[band + 1], outward);
    normal = lathe_normal(outline[band], outline[band + 1], outward);
    // The rim is one broad plank, mitred at the corners. The deck's planks all run one way.
    float along = dot(place.xz, outward.yx);
    float out_by = dot(place.xz, outward) - dot(half_size, abs(outward));
    float around = (out_by + (place.y - top) * (band < 2 ? 1.0 : -1.0) + COPING_DEPTH) /
                   (RIM_WIDTH + RIM_HEIGHT + COPING_DEPTH);
    float plank = 2.06 + 0.88 * around + outward.x + 2.0 * outward.y;
    grain = band < 5 ? vec2(along / 9.0, plank / PLANKS)
                     : place.xz / (PLANK * PLANKS * vec2(1.6, 1.0));
    stain = band < 5 ? vec3(0.72, 0.58, 0.48) : vec3(0.92, 1.0, 1.22);
    gl_Position = world_to_clip * vec4(place, 1.0);
}
#elif defined(DEPTH)
void main() {}
#else
#include "light.glsl"
uniform sampler2D wood;
out vec4 colour;

// How far a point of the ground lies outside the rim.
float beyond_rim(vec2 ground) {
    vec2 gaps = abs(ground) - half_size - RIM_WIDTH;
    return max(gaps.x, gaps.y);
}

void main() {
    const float SHARPER = -0.8; // mipmap levels: the deck is seen at a slant
    vec3 paint = to_linear(texture(wood, grain, SHARPER).rgb);
    float sunny = max(dot(normal, sun), 0.0) * past_ball(place, sun);
    float open = 1.3 - 0.3 * normal.y;
    if (normal.y > 0.9 && place.y < rim_level - BEVEL) {
        sunny *= smoothstep(-0.03, 0.03, beyond_rim(place.xz + sun.xz / sun.y * RIM_HEIGHT));
        open *= 1.0 - 0.5 / (1.0 + 9.0 * max(beyond_rim(place.xz), 0.0));
    }
    vec3 sight = normalize(place - eye);
    vec3 light = paint * stain * (sun_light * sunny + sky_light * open);
    // Oiled wood has a soft sheen toward the sun and at a slant.
    float sheen = max(dot(reflect(sight, normal), sun), 0.0);
    sheen *= sheen * sheen;
    float mirrored = fresnel(-dot(sight, normal));
    light += (sun_light * sunny * sheen * sheen * 0.5 + haze * mirrored * 1.2) * paint.r;
    colour = developed(light);
}
#endif
