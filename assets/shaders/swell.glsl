// The sum of sharpened sines, as libripple has it: the height, and its slopes along x and z.
//
// Phases are in turns, from a trough. With u = pi turns, (sin(theta) + 1) / 2 is sin(u)^2 and
// cos(theta) is 2 sin(u) cos(u). Two short series cost a third as much as sin and cos.
const float SWELL_LEVEL = 1.15, PI = 3.14159265;

// `rate` is the turns gained in a unit along x and z. The slopes lack a factor of 2 pi k.
vec3 one_wave(float turns, vec2 rate, float height) {
    float u = PI * (turns - floor(turns + 0.5)), uu = u * u;
    float sine = u * (1.0 + uu * (-0.16666657 + uu * (8.3330173e-3 +
                 uu * (-1.9806615e-4 + uu * 2.600055e-6))));
    float cosine = 1.0 + uu * (-0.49999932 + uu * (4.1663989e-2 +
                   uu * (-1.3855927e-3 + uu * 2.31944e-5)));
    float raised = sine * sine;
#ifdef CUBIC
    float lower_power = height * raised * raised;
#else
    float lower_power = height * pow(max(raised, 1e-12), sharpness - 1.0);
#endif
    return vec3(raised * lower_power, sine * cosine * lower_power * rate);
}

vec3 straight_wave(vec4 wave, vec2 ground) {
    return one_wave(dot(wave.xy, ground) + wave.z, wave.xy, wave.w);
}

vec3 summed(vec3 sum) {
    return vec3(SWELL_LEVEL + sum.x, 2.0 * PI * sharpness * sum.yz);
}

#ifdef MIXED
// Written out, because a software driver runs a loop over uniforms at half the speed.
#define WAVE(i) straight_wave(waves[i], ground)
#define FOUR_WAVES(i) WAVE(i) + WAVE(i + 1) + WAVE(i + 2) + WAVE(i + 3)

vec3 swell_at(vec2 ground) {
    return summed(FOUR_WAVES(0) + FOUR_WAVES(4) + FOUR_WAVES(8) + FOUR_WAVES(12) + FOUR_WAVES(16));
}
#else
vec3 swell_at(vec2 ground) {
    vec3 sum = vec3(0.0);
    for (int i = 0; i < wave_count; i++) {
        vec4 wave = waves[i];
        vec2 away = ground - wave_origin;
        wave.xy = circular != 0 ? wave.x * away / max(length(away), 1e-9) : wave.xy;
        sum += straight_wave(wave, away);
    }
    return summed(sum);
}
#endif
