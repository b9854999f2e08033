/* Gathers the camera, the pool's measures and the swell's waves for the shaders. */
#include "uniforms.h"

#include "common/numbers.h"
#include "scene/surface.h"

static void describe_waves(frame_uniforms *frame, const world *water) {
    /* Waves that are all alike are summed by multiplying. */
    const bool alike = settings_waves(&water->settings) != RIPPLE_WAVES_MIXED;
    frame->wave_count = alike ? 1 : RIPPLE_SWELL_WAVES;
    for (int32_t i = 0; i < frame->wave_count; i++) {
        const ripple_wave *const wave = ripple_swell_wave(water->swell, i);
        float *const shape = frame->wave_shape[i];
        shape[0] = (float)wave->x;
        shape[1] = (float)wave->z;
        shape[2] = (float)wave->wavenumber;
        /* Wrapped in double precision, so that the motion is as smooth after a week. */
        shape[3] = (float)fmod(wave->phase + wave->speed * world_seconds(water), 2 * PI);
        frame->wave_size[i][0] = (float)(wave->amplitude * (alike ? RIPPLE_SWELL_WAVES : 1));
        frame->circular = wave->circular;
    }
}

frame_uniforms uniforms_of(const world *water, const camera *lens) {
    const point half = surface_half_size(water);
    frame_uniforms frame = {.world_to_clip = camera_matrix(lens),
                            .eye = lens->eye,
                            .sharpness = (float)water->settings.sharpness,
                            .half_size = {(float)half.x, (float)half.y},
                            .rim_level = (float)surface_rim_level(water),
                            .mean_level = (float)surface_mean_level(water),
                            .mesh_side = water->settings.mesh};
    describe_waves(&frame, water);
    return frame;
}
