// Noise that tiles, drawn once. For the SEA, waves of much the same length that run about one
// heading: their slopes now, and a quarter of a period earlier. Otherwise billows for clouds,
// smooth hummocks, fine grain and ridges.
#include "cover.glsl"

#ifdef FRAGMENT
out vec4 colour;

// From -1 to 1.
vec2 gradient(ivec2 corner, int period) {
    uvec2 cell = uvec2(corner % period);
    uint bits = (cell.x * 7919u + cell.y * 104729u + uint(period)) * 2654435761u;
    bits = (bits ^ (bits >> 15)) * 2246822519u;
    return vec2(bits >> 24, (bits >> 16) & 255u) / 127.5 - 1.0;
}

#ifdef SEA
void main() {
    const int WAVES = 72;
    const float TAU = 6.2831853;
    vec4 sum = vec4(0.0);
    for (int i = 0; i < WAVES; i++) {
        vec2 random = gradient(ivec2(i, 7), 997);
        float heading = 1.25 + random.x * (0.45 + 0.75 * random.x * random.x);
        float count = 20.0 * exp2(1.5 * float(i) / float(WAVES) - 0.75); // along the tile
        vec2 rate = round(count * vec2(cos(heading), sin(heading)));
        float phase = TAU * fract(dot(rate, uv) + random.y);
        sum += normalize(rate).xyxy * vec2(cos(phase), sin(phase)).xxyy;
    }
    colour = 0.5 + sum * inversesqrt(0.5 * float(WAVES)) / 7.0;
}
#else
float noise(int period) {
    vec2 at = uv * float(period), f = fract(at);
    ivec2 cell = ivec2(at);
    vec2 ease = f * f * f * (f * (f * 6.0 - 15.0) + 10.0);
    vec4 corners;
    for (int i = 0; i < 4; i++) {
        ivec2 corner = ivec2(i & 1, i >> 1);
        corners[i] = dot(gradient(cell + corner, period), f - vec2(corner));
    }
    vec2 rows = mix(corners.xz, corners.yw, ease.x);
    return mix(rows.x, rows.y, ease.y);
}

void main() {
    float broad = 0.55 * noise(5) + 0.45 * noise(11);
    float billows = 0.36 * abs(noise(23)) + 0.2 * abs(noise(47)) + 0.11 * abs(noise(97)) +
                    0.06 * abs(noise(199));
    float grain = 0.5 + 0.4 * noise(29) + 0.45 * noise(67) + 0.4 * noise(149);
    colour = vec4(0.38 + broad + billows, 0.5 + broad, grain, broad + 0.08 - 0.7 * billows);
}
#endif
#endif
