// The sum of sharpened sines, as libripple has it: the height, and its slopes along x and z.
//
// Phases are in turns, from a trough. With u = pi turns, (sin(theta) + 1) / 2 is sin(u)^2 and
// cos(theta) is 2 sin(u) cos(u).
const float SWELL_LEVEL = 1.15;

vec3 swell_at(vec2 ground) {
    vec2 away = ground - wave_origin;
    vec3 sum = vec3(0.0);
    for (int i = 0; i < wave_count; i++) {
        vec4 wave = swell_waves[i];
        vec2 rate = circular != 0 ? wave.x * away / max(length(away), 1e-9) : wave.xy;
        float u = PI * fract(dot(rate, away) + wave.z), sine = sin(u);
        float lower_power = wave.w * pow(max(sine * sine, 1e-12), sharpness - 1.0);
        sum += vec3(sine, cos(u) * rate) * sine * lower_power;
    }
    return vec3(SWELL_LEVEL + sum.x, 2.0 * PI * sharpness * sum.yz);
}
