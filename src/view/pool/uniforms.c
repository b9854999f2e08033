/* Gathers the camera, the pool's measures and the swell's waves for the shaders. */
#include "uniforms.h"

#include "common/numbers.h"
#include "sim/surface.h"
#include "view/pond/pond.h"

static const float LOWEST_WATER = 1;

static void describe_waves(frame_uniforms *frame, const world *sim) {
    /* Waves that are all alike are summed by multiplying. */
    const bool alike = settings_waves(&sim->settings) < RIPPLE_WAVES_MIXED;
    /* The breeze is the only swell that the 2D view has too. */
    const double shown = settings_waves(&sim->settings) == RIPPLE_WAVES_BREEZE
                             ? ripple_swell_gust(sim->swell, world_seconds(sim))
                             : eased(1 - frame->overhead);
    const double height = (alike ? RIPPLE_SWELL_WAVES : 1) * shown;
    frame->wave_count = alike ? 1 : RIPPLE_SWELL_WAVES;
    for (int32_t i = 0; i < frame->wave_count; i++) {
        const ripple_wave *const wave = ripple_swell_wave(sim->swell, i);
        const double rate = wave->wavenumber / (2 * PI);
        const double turns = (wave->phase + wave->speed * world_seconds(sim)) / (2 * PI) + 0.25;
        float *const out = frame->waves[i];
        out[0] = (float)(wave->circular ? rate : rate * wave->x);
        out[1] = (float)(wave->circular ? 0 : rate * wave->z);
        /* Wrapped in double precision, so that the motion is as smooth after a week. */
        out[2] = (float)(turns - floor(turns));
        out[3] = (float)(2 * wave->amplitude * height);
        frame->wave_origin[0] = wave->circular ? (float)wave->x : 0;
        frame->wave_origin[1] = wave->circular ? (float)wave->z : 0;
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
    frame->day_light = glms_vec3_muladds(frame->sun_light, frame->sun.y, frame->sky_light);
}

static void describe_ball(frame_uniforms *frame, const world *sim) {
    double place[3];
    ball_now(sim, place);
    for (int32_t axis = 0; axis < 3; axis++) {
        frame->ball[axis] = (float)place[axis];
    }
    /* The 2D view has no ball, so it shrinks away on the glide there. */
    const double shown = ball_is_out(sim) ? eased(2 * (1 - sim->settings.overhead)) : 0;
    frame->ball[3] = (float)(BALL_RADIUS * shown);
    const mat4s turn = glms_rotate_x(glms_rotate_z(glms_mat4_identity(), (float)sim->ball.roll[0]),
                                     (float)sim->ball.roll[1]);
    frame->ball_axes[0] = turn.col[0];
    frame->ball_axes[1] = turn.col[2];
}

/* Waves that run different ways add as squares. */
float uniforms_steepness(const frame_uniforms *frame) {
    const float slope_per_height = 2.8F; /* of a wave one unit long, over the root of sharpness */
    float squares = 0;
    for (int32_t i = 0; i < frame->wave_count; i++) {
        const float *const wave = frame->waves[i];
        squares += (wave[0] * wave[0] + wave[1] * wave[1]) * wave[3] * wave[3];
    }
    return slope_per_height * sqrtf(squares * frame->sharpness);
}

/* Rises from 0 about where the quicker caustics would gain a tenth of their light. */
static float roughness_of(const frame_uniforms *frame, float ripple_slope) {
    const double choppy = (ripple_slope - 0.036) / 0.025;
    const double steep = (uniforms_steepness(frame) - 0.17) / 0.06;
    const double low_sun = (0.4 - frame->sun.y) / 0.15;
    return (float)clamped(fmax(choppy, fmax(steep, low_sun)), 0, 1);
}

frame_uniforms uniforms_of(const world *sim, const camera *lens, extent rays, float ripple_slope) {
    const settings *const all = &sim->settings;
    const point half = surface_half_size(sim);
    const float level_at_eye = surface_at(sim, (point){lens->eye.x, lens->eye.z}).height;
    frame_uniforms frame = {.world_to_clip = camera_matrix(lens),
                            .eye = lens->eye,
                            .sharpness = (float)all->sharpness,
                            .tint = (float)mixed(all->tint, pond_tint(sim), eased(all->overhead)),
                            .refraction = (float)all->refraction,
                            .highlights = (float)all->highlights,
                            .overhead = all->look == LOOK_WATER ? (float)all->overhead : 0,
                            .submerged = lens->eye.y < level_at_eye ? 1.0F : 0.0F,
                            .half_size = {(float)half.x, (float)half.y},
                            .rim_level = (float)surface_rim_level(sim),
                            .mean_level = (float)surface_mean_level(sim),
                            .photon_count = rays,
                            .mesh_side = all->mesh};
    /* From above the rim, the water hides all but the top of the walls. */
    frame.wall_foot =
        lens->eye.y < frame.rim_level || all->wireframe ? (float)FLOOR_LEVEL : LOWEST_WATER;
    describe_waves(&frame, sim);
    describe_light(&frame, all->sun);
    describe_ball(&frame, sim);
    frame.roughness = roughness_of(&frame, ripple_slope);
    return frame;
}
