/* Gathers the camera, the pool's measures, the waves, the weather and the ball for the shaders. */
#include "uniforms.h"

#include "common/numbers.h"
#include "sim/bodies/ball.h"
#include "sim/surface.h"
#include "view/pond/colours.h"

static const float LOWEST_WATER = 1;  /* no trough is lower */
static const double LOWEST_LIGHT = 2; /* degrees: the sun fades out here, and the moon rises */
static const double MOON_HEIGHT = 17; /* degrees */
static const double CLOUDY_RAIN = 9;  /* drops a second, at which 63% of the sky is cloud */

static const double CLOUD_STEPS = 256; /* each step of cloud redraws the sky map */

typedef enum tone {
    TONE_SUN,
    TONE_SKY,
    TONE_ZENITH,
    TONE_LOW_SKY,
    TONE_HAZE,
    TONE_GLOW,
    TONE_COUNT
} tone;

typedef struct palette {
    double sun_up; /* degrees */
    vec3 tones[TONE_COUNT];
} palette;

/* The sky at five heights of the sun. The rest are interpolated. */
// clang-format off
static const palette PALETTES[] = {
    {-12, {{0.09F, 0.12F, 0.19F}, {0.016F, 0.024F, 0.05F}, {0.002F, 0.005F, 0.018F},
           {0.007F, 0.016F, 0.048F}, {0.018F, 0.032F, 0.07F}, {0.01F, 0.016F, 0.03F}}},
    {-2,  {{0, 0, 0}, {0.1F, 0.1F, 0.17F}, {0.016F, 0.035F, 0.12F},
           {0.11F, 0.11F, 0.26F}, {0.24F, 0.15F, 0.22F}, {0.75F, 0.17F, 0}}},
    {4,   {{2.1F, 0.8F, 0.2F}, {0.27F, 0.22F, 0.27F}, {0.035F, 0.08F, 0.24F},
           {0.3F, 0.25F, 0.44F}, {0.7F, 0.36F, 0.3F}, {1.2F, 0.42F, 0}}},
    {15,  {{1.7F, 1.15F, 0.6F}, {0.26F, 0.28F, 0.35F}, {0.035F, 0.12F, 0.38F},
           {0.15F, 0.32F, 0.68F}, {0.8F, 0.72F, 0.68F}, {0.6F, 0.3F, 0.02F}}},
    {40,  {{1.25F, 1.16F, 1.0F}, {0.26F, 0.33F, 0.42F}, {0.036F, 0.14F, 0.48F},
           {0.11F, 0.33F, 0.82F}, {0.66F, 0.84F, 1.05F}, {0.12F, 0.08F, 0.02F}}}};
// clang-format on

static vec3s tone_at(double sun_up, tone which) {
    int32_t next = 1;
    while (next < LENGTH_OF(PALETTES) - 1 && PALETTES[next].sun_up < sun_up) {
        next++;
    }
    const palette *const previous = &PALETTES[next - 1];
    const float share = (float)clamped(
        (sun_up - previous->sun_up) / (PALETTES[next].sun_up - previous->sun_up), 0, 1);
    vec3s blend;
    for (int32_t c = 0; c < 3; c++) {
        blend.raw[c] = glm_lerp(previous->tones[which][c], PALETTES[next].tones[which][c], share);
    }
    return blend;
}

/* The sun, the sky's colours and the lamps. */
static void describe_weather(frame_uniforms *frame, const settings *all) {
    const double sun_up = settings_sun(all).up;
    const float overcast =
        (float)(ceil((1 - exp(-all->rain / CLOUDY_RAIN)) * CLOUD_STEPS) / CLOUD_STEPS);
    frame->overcast = overcast;
    frame->night = (float)eased((-2 - sun_up) / 8);
    frame->lamps = (float)pow(eased((10 - sun_up) / 16), 1.25);
    const float around = (float)radians(settings_sun(all).around);
    const float up = (float)radians(mixed(fmax(sun_up, LOWEST_LIGHT), MOON_HEIGHT, frame->night));
    frame->sun = (vec3s){{sinf(around) * cosf(up), sinf(up), -cosf(around) * cosf(up)}};
    frame->sun_below = glms_vec3_divs(bent_by_water(frame->sun), bent_by_water(frame->sun).y);

    /* Cloud spreads the sun's light over the whole sky, as a cool grey. */
    const vec3s sun = tone_at(sun_up, TONE_SUN);
    const vec3s sky = tone_at(sun_up, TONE_SKY);
    const float spread = 0.85F * sky.y + 0.2F * sun.y * frame->sun.y;
    const vec3s grey =
        glms_vec3_lerp(glms_vec3_scale((vec3s){{0.84F, 1, 1.2F}}, spread), sky, 0.25F);
    frame->sun_light = glms_vec3_scale(sun, 1 - 0.84F * overcast);
    frame->sky_light = glms_vec3_lerp(sky, grey, overcast);
    frame->day_light = glms_vec3_muladds(frame->sun_light, frame->sun.y, frame->sky_light);
    frame->zenith =
        glms_vec3_lerp(tone_at(sun_up, TONE_ZENITH), glms_vec3_scale(grey, 0.6F), overcast);
    frame->low_sky =
        glms_vec3_lerp(tone_at(sun_up, TONE_LOW_SKY), glms_vec3_scale(grey, 0.8F), overcast);
    frame->haze =
        glms_vec3_lerp(tone_at(sun_up, TONE_HAZE), glms_vec3_scale(grey, 1.05F), overcast);
    frame->glow = glms_vec3_scale(tone_at(sun_up, TONE_GLOW), 1 - 0.8F * overcast);
}

static void describe_waves(frame_uniforms *frame, const world *sim) {
    /* When the waves are all alike, one wave of their total height stands for them. */
    const bool alike = settings_waves(&sim->settings) < RIPPLE_WAVES_MIXED;
    /* The 2D view has only the breeze, so any other swell fades as the camera glides to it. */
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

/* How steeply the eye looks down on the farthest corner of the pool, as rise over run. */
static float look_down(const frame_uniforms *frame) {
    return (frame->eye.y - frame->rim_level) / hypotf(fabsf(frame->eye.x) + frame->half_size.x,
                                                      fabsf(frame->eye.z) + frame->half_size.y);
}

/* About the steepest slope of the swell. Its waves run in different directions, so their slopes add
 * as a root sum of squares. */
static float steepness(const frame_uniforms *frame) {
    const float slope_per_height = 2.8F; /* at a length of 1 and a sharpness of 1 */
    float squares = 0;
    for (int32_t i = 0; i < frame->wave_count; i++) {
        const float *const wave = frame->waves[i].raw;
        squares += (wave[0] * wave[0] + wave[1] * wave[1]) * wave[3] * wave[3];
    }
    return slope_per_height * sqrtf(squares * frame->sharpness);
}

bool uniforms_allow_sheet(const frame_uniforms *frame) {
    return frame->overhead == 0 && look_down(frame) > fmaxf(0.18F, steepness(frame));
}

/* The sea's waves grow with the pool's swell, so both come to rest together. */
static void describe_sea(frame_uniforms *frame, const world *sim) {
    static const double PERIODS[4] = {47, 97, 179, 337}; /* steps */
    static const double SLOPES[4] = {0.07, 0.08, 0.075, 0.05};
    const double wind = sqrt(fmin(steepness(frame) / 0.1, 1.5));
    for (int32_t i = 0; i < 4; i++) {
        const double turns =
            world_seconds(sim) * STEPS_PER_SECOND / world_fitted_period(sim, PERIODS[i]);
        const double angle = 2 * PI * (turns - floor(turns));
        frame->sea_cosines.raw[i] = (float)(SLOPES[i] * wind * cos(angle));
        frame->sea_sines.raw[i] = (float)(SLOPES[i] * wind * sin(angle));
    }
}

static void describe_ball(frame_uniforms *frame, const world *sim) {
    const body *const ball = ball_of(sim);
    if (!ball) {
        return;
    }
    double place[3];
    ball_now(sim, ball, place);
    for (int32_t axis = 0; axis < 3; axis++) {
        frame->ball.raw[axis] = (float)place[axis];
    }
    /* The 2D view has no ball, so the ball shrinks away as the camera glides to it. */
    const double shown = eased(2 * (1 - sim->settings.overhead));
    frame->ball.w = (float)(BALL_RADIUS * shown);
    frame->ball_aside = glms_vec3_scale_as((vec3s){{1e-3F - frame->ball.x, 0, -frame->ball.z}},
                                           2.7F * (float)BALL_RADIUS);
    const mat4s turn = glms_rotate_x(glms_rotate_z(glms_mat4_identity(), (float)ball->roll[0]),
                                     (float)ball->roll[1]);
    frame->ball_x = glms_vec3(turn.col[0]);
    frame->ball_z = glms_vec3(turn.col[2]);
}

frame_uniforms uniforms_of(const world *sim, int32_t rows) {
    const camera viewer = camera_now(sim);
    const settings *const all = &sim->settings;
    const point half = sim->map.pool_half;
    const float level_at_eye = surface_at(sim, (point){viewer.eye.x, viewer.eye.z}).height;
    frame_uniforms frame = {.world_to_clip = camera_matrix(&viewer),
                            .eye = viewer.eye,
                            .sharpness = (float)all->sharpness,
                            .tint = (float)world_tint(sim),
                            .refraction = (float)all->refraction,
                            .highlights = (float)all->highlights,
                            .overhead = all->look == LOOK_WATER ? (float)all->overhead : 0,
                            .submerged = viewer.eye.y < level_at_eye ? 1.0F : 0.0F,
                            .half_size = {{(float)half.x, (float)half.y}},
                            .per_size = {{(float)(0.5 / half.x), (float)(0.5 / half.y)}},
                            .rim_level = (float)surface_rim_level(sim),
                            .mean_level = (float)surface_mean_level(sim),
                            .pixel_angle = 2 * viewer.tan_y / (float)rows,
                            .mesh_side = all->mesh};
    /* From above the rim, the water hides all but the top of the walls. */
    frame.wall_foot =
        viewer.eye.y < frame.rim_level || all->wireframe ? (float)FLOOR_LEVEL : LOWEST_WATER;
    frame.slant = (float)eased((0.7 - look_down(&frame)) / 0.25);
    describe_waves(&frame, sim);
    describe_sea(&frame, sim);
    describe_weather(&frame, all);
    describe_ball(&frame, sim);
    const dusk evening = dusk_of(all);
    frame.dusk_light = (vec3s){{evening.light[0], evening.light[1], evening.light[2]}};
    frame.dusk_lamps = evening.lamps;
    return frame;
}
