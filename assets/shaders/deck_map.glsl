// The planking's fixed lighting, seen from above: its share of the sun, of the sky and of the
// lanterns, and how hollow it is, for puddles.
#include "frame.glsl"
#include "cover.glsl"

#ifdef FRAGMENT
#include "pier.glsl"
uniform sampler2D clouds;
out vec4 shares;

// The edge of a pile's shadow softens with distance.
float past_pile(vec2 from) {
    float along = clamp(-dot(from, sun.xz) / (1.001 - sun.y * sun.y), 0.0, PILE_RISE / sun.y);
    float blur = 0.03 + 0.03 * along;
    return smoothstep(-blur, blur, length(from + sun.xz * along) - PILE_RADIUS);
}

void main() {
    vec2 ground = (uv * 2.0 - 1.0) * (half_size + DECK_WIDTH);
    float gap = beyond_water(ground) - RIM_WIDTH, reach = RIM_HEIGHT / sun.y;
    float sunny = smoothstep(-0.03, 0.03, beyond_water(ground + sun.xz * reach) - RIM_WIDTH);
    sunny = min(sunny, step(0.0, beyond_water(ground + sun.xz * reach * 0.4) - RIM_WIDTH + 0.03));
    float open = 1.0 - 0.5 / (1.0 + 9.0 * abs(gap)), lantern = 0.0;
    for (int pile = 0; pile < PILE_COUNT; pile++) {
        vec2 from = ground - pile_centre(pile);
        float square = dot(from, from);
        sunny *= past_pile(from);
        open *= 1.0 - 0.06 / (0.06 + square) * 0.7;
        lantern += 0.5 / (0.5 + square) * inversesqrt(1.0 + square);
    }
    float hollow = textureLod(clouds, ground * vec2(0.03, 0.06), 0.0).r;
    shares = vec4(sunny, open, sqrt(lantern), hollow);
}
#endif
