// The sum of sharpened sines, as libripple has it: the height, and its slopes along x and z.
const float SWELL_LEVEL = 1.15;

vec3 swell_at(vec2 ground) {
    vec3 sum = vec3(SWELL_LEVEL, 0.0, 0.0);
    for (int i = 0; i < wave_count; i++) {
        vec2 along = wave_shape[i].xy;
        float d = dot(along, ground);
        if (circular != 0) {
            d = distance(ground, along);
            along = (ground - along) / max(d, 1e-9);
        }
        float theta = wave_shape[i].z * d + wave_shape[i].w;
        float raised = max(sin(theta) * 0.5 + 0.5, 1e-6);
        float lower_power = wave_size[i].x * pow(raised, sharpness - 1.0);
        sum += lower_power * vec3(2.0 * raised, sharpness * wave_shape[i].z * cos(theta) * along);
    }
    return sum;
}
