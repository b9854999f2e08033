/* Gathers the camera, the pool's measures and the swell's waves for the shaders. */
#include "uniforms.h"

#include "common/numbers.h"
#include "sim/bodies/ball.h"
#include "sim/surface.h"
#include "view/pond/dusk.h"
#include "weather.h"

static const float LOWEST_WATER = 1;

static void describe_waves(frame_uniforms *frame, const world *sim) {
    /* When the waves are all alike, one wave of their total height stands for them. */
    const bool alike = settings_waves(&sim->settings) < RIPPLE_WAVES_MIXED;
    /* The 2D view has only the breeze, so any other swell fades on the glide there. */
    const double shown = settings_waves(&sim->settings) == RIPPLE_WAVES_BREEZE
                             ? ripple_swell_gust(sim->swell, world_seconds(sim))
                             : eased(1 - frame->overhead);
    const double height = (alike ? RIPPLE_SWELL_WAVES : 1) * shown;
    frame->wave_count = alike ? 1 : RIPPLE_SWELL_WAVES;
    for (int32_t i = 0; i < frame->wave_count; i++) {
        const ripple_wave *const wave = ripple_swell_wave(sim->swell, i);
        const double rate = wave->wavenumber / (2 * PI);
        const double turns = (wave->phase + wave->speed * world_seconds(sim)) / (2 * PI) + 0.25;
        float *const out = frame->waves[i].raw;
        out[0] = (float)(wave->circular ? rate : rate * wave->x);
        out[1] = (float)(wave->circular ? 0 : rate * wave->z);
        /* Wrapped in double precision, so that the motion is as smooth after a week. */
        out[2] = (float)(turns - floor(turns));
        out[3] = (float)(2 * wave->amplitude * height);
        frame->wave_origin.x = wave->circular ? (float)wave->x : 0;
        frame->wave_origin.y = wave->circular ? (float)wave->z : 0;
        frame->circular = wave->circular;
    }
}

/* The sea's waves grow with the pool's swell, so both come to rest together. */
static void describe_sea(frame_uniforms *frame, const world *sim) {
    static const double PERIODS[4] = {47, 97, 179, 337}; /* steps */
    static const double SLOPES[4] = {0.07, 0.08, 0.075, 0.05};
    const double wind = sqrt(fmin(uniforms_steepness(frame) / 0.1, 1.5));
    for (int32_t i = 0; i < 4; i++) {
        const double turns =
            world_seconds(sim) * STEPS_PER_SECOND / world_fitted_period(sim, PERIODS[i]);
        const double angle = 2 * PI * (turns - floor(turns));
        frame->sea_cosines.raw[i] = (float)(SLOPES[i] * wind * cos(angle));
        frame->sea_sines.raw[i] = (float)(SLOPES[i] * wind * sin(angle));
    }
}

static void describe_ball(frame_uniforms *frame, const world *sim) {
    const body *const ball = ball_of(sim) ? ball_of(sim) : &(body){BODY_BALL, .held = false};
    double place[3];
    ball_now(sim, ball, place);
    for (int32_t axis = 0; axis < 3; axis++) {
        frame->ball.raw[axis] = (float)place[axis];
    }
    /* The 2D view has no ball, so it shrinks away on the glide there. */
    const double shown = ball_of(sim) ? eased(2 * (1 - sim->settings.overhead)) : 0;
    frame->ball.w = (float)(BALL_RADIUS * shown);
    frame->ball_aside = glms_vec3_scale_as((vec3s){{1e-3F - frame->ball.x, 0, -frame->ball.z}},
                                           2.7F * (float)BALL_RADIUS);
    const mat4s turn = glms_rotate_x(glms_rotate_z(glms_mat4_identity(), (float)ball->roll[0]),
                                     (float)ball->roll[1]);
    frame->ball_x = glms_vec3(turn.col[0]);
    frame->ball_z = glms_vec3(turn.col[2]);
}

float uniforms_look_down(const frame_uniforms *frame) {
    return (frame->eye.y - frame->rim_level) / hypotf(fabsf(frame->eye.x) + frame->half_size.x,
                                                      fabsf(frame->eye.z) + frame->half_size.y);
}

/* Waves run in different directions, so their slopes add as a root sum of squares. */
float uniforms_steepness(const frame_uniforms *frame) {
    const float slope_per_height = 2.8F; /* at a length of 1 and a sharpness of 1 */
    float squares = 0;
    for (int32_t i = 0; i < frame->wave_count; i++) {
        const float *const wave = frame->waves[i].raw;
        squares += (wave[0] * wave[0] + wave[1] * wave[1]) * wave[3] * wave[3];
    }
    return slope_per_height * sqrtf(squares * frame->sharpness);
}

frame_uniforms uniforms_of(const world *sim, const camera *viewer, int32_t rows) {
    const settings *const all = &sim->settings;
    const point half = sim->map.pool_half;
    const float level_at_eye = surface_at(sim, (point){viewer->eye.x, viewer->eye.z}).height;
    frame_uniforms frame = {.world_to_clip = camera_matrix(viewer),
                            .eye = viewer->eye,
                            .sharpness = (float)all->sharpness,
                            .tint = (float)world_tint(sim),
                            .refraction = (float)all->refraction,
                            .highlights = (float)all->highlights,
                            .overhead = all->look == LOOK_WATER ? (float)all->overhead : 0,
                            .submerged = viewer->eye.y < level_at_eye ? 1.0F : 0.0F,
                            .half_size = {{(float)half.x, (float)half.y}},
                            .per_size = {{(float)(0.5 / half.x), (float)(0.5 / half.y)}},
                            .rim_level = (float)surface_rim_level(sim),
                            .mean_level = (float)surface_mean_level(sim),
                            .pixel_angle = 2 * viewer->reach_y / (float)rows,
                            .mesh_side = all->mesh};
    /* From above the rim, the water hides all but the top of the walls. */
    frame.wall_foot =
        viewer->eye.y < frame.rim_level || all->wireframe ? (float)FLOOR_LEVEL : LOWEST_WATER;
    frame.slant = (float)eased((0.7 - uniforms_look_down(&frame)) / 0.25);
    describe_waves(&frame, sim);
    describe_sea(&frame, sim);
    weather_describe(&frame, all);
    describe_ball(&frame, sim);
    const dusk evening = dusk_of(all);
    frame.dusk_light = (vec3s){{evening.light[0], evening.light[1], evening.light[2]}};
    frame.dusk_lamps = evening.lamps;
    return frame;
}
