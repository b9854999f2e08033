// Noise that tiles, drawn once: billows for clouds, smooth hummocks, and the sea's chop.
#include "cover.glsl"

#ifdef FRAGMENT
out vec4 colour;

vec2 gradient(ivec2 corner, int period) {
    uvec2 cell = uvec2(corner % period);
    uint bits = (cell.x * 7919u + cell.y * 104729u + uint(period)) * 2654435761u;
    bits = (bits ^ (bits >> 15)) * 2246822519u;
    return vec2(bits >> 24, (bits >> 16) & 255u) / 127.5 - 1.0;
}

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
    float chop = 0.5 + 0.4 * noise(29) + 0.45 * noise(67) + 0.4 * noise(149);
    colour = vec4(0.38 + broad + billows, 0.5 + broad, chop, 1.0);
}
#endif
