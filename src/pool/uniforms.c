/* Gathers the camera, the pool's measures and the swell's waves for the shaders. */
#include "uniforms.h"

#include "common/numbers.h"
#include "scene/surface.h"

static void describe_waves(frame_uniforms *frame, const world *water) {
    /* Waves that are all alike are summed by multiplying. */
    const bool alike = settings_waves(&water->settings) != RIPPLE_WAVES_MIXED;
    /* The 2D view has no swell. */
    const double height = (alike ? RIPPLE_SWELL_WAVES : 1) * eased(1 - frame->overhead);
    frame->wave_count = alike ? 1 : RIPPLE_SWELL_WAVES;
    for (int32_t i = 0; i < frame->wave_count; i++) {
        const ripple_wave *const wave = ripple_swell_wave(water->swell, i);
        float *const shape = frame->wave_shape[i];
        shape[0] = (float)wave->x;
        shape[1] = (float)wave->z;
        shape[2] = (float)wave->wavenumber;
        /* Wrapped in double precision, so that the motion is as smooth after a week. */
        shape[3] = (float)fmod(wave->phase + wave->speed * world_seconds(water), 2 * PI);
        frame->wave_size[i][0] = (float)(wave->amplitude * height);
        frame->circular = wave->circular;
    }
}

/* The sun reddens and the sky dims as the sun sinks. */
static void describe_light(frame_uniforms *frame, bearing sun) {
    const float around = (float)radians(sun.around);
    const float up = (float)radians(sun.up);
    frame->sun = (vec3s){{sinf(around) * cosf(up), sinf(up), -cosf(around) * cosf(up)}};
    frame->sun_below = bent_by_water(frame->sun);
    const float day = (float)eased((sun.up + 6) / 46);
    frame->sun_light =
        glms_vec3_lerp((vec3s){{1.7F, 0.6F, 0.16F}}, (vec3s){{1.25F, 1.16F, 1.0F}}, day);
    frame->sky_light =
        glms_vec3_lerp((vec3s){{0.15F, 0.14F, 0.2F}}, (vec3s){{0.26F, 0.33F, 0.42F}}, day);
    frame->haze =
        glms_vec3_lerp((vec3s){{1.2F, 0.52F, 0.26F}}, (vec3s){{0.78F, 0.92F, 1.08F}}, day);
}

static void describe_ball(frame_uniforms *frame, const world *water) {
    double place[3];
    ball_now(water, place);
    for (int32_t axis = 0; axis < 3; axis++) {
        frame->ball[axis] = (float)place[axis];
    }
    /* The 2D view has no ball, so it shrinks away on the glide there. */
    const double shown = ball_is_out(water) ? eased(2 * (1 - water->settings.overhead)) : 0;
    frame->ball[3] = (float)(BALL_RADIUS * shown);
    frame->ball_turn =
        glms_rotate_x(glms_rotate_z(glms_mat4_identity(), (float)water->ball.roll[0]),
                      (float)water->ball.roll[1]);
}

static mat4s clip_to_direction(const camera *lens) {
    return (mat4s){.col = {glms_vec4(glms_vec3_scale(lens->right, lens->reach_x), 0),
                           glms_vec4(glms_vec3_scale(lens->up, lens->reach_y), 0),
                           glms_vec4(lens->forward, 0), glms_vec4_zero()}};
}

frame_uniforms uniforms_of(const world *water, const camera *lens, extent rays) {
    const settings *const all = &water->settings;
    const point half = surface_half_size(water);
    frame_uniforms frame = {
        .world_to_clip = camera_matrix(lens),
        .clip_to_direction = clip_to_direction(lens),
        .eye = lens->eye,
        .sharpness = (float)all->sharpness,
        .tint = (float)all->tint,
        .refraction = (float)all->refraction,
        .highlights = (float)all->highlights,
        .overhead = all->look == LOOK_WATER ? (float)all->overhead : 0,
        .submerged = lens->eye.y < surface_at(water, (point){lens->eye.x, lens->eye.z}).height,
        .half_size = {(float)half.x, (float)half.y},
        .rim_level = (float)surface_rim_level(water),
        .mean_level = (float)surface_mean_level(water),
        .photon_count = rays,
        .mesh_side = all->mesh};
    describe_waves(&frame, water);
    describe_light(&frame, all->sun);
    describe_ball(&frame, water);
    return frame;
}
