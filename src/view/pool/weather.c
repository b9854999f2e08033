/* A table has the sky's colours at five heights of the sun, and the rest are interpolated. */
#include "weather.h"

#include "common/numbers.h"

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

void weather_describe(frame_uniforms *frame, const settings *all) {
    const double sun_up = all->sun.up;
    const float overcast =
        (float)(ceil((1 - exp(-all->rain / CLOUDY_RAIN)) * CLOUD_STEPS) / CLOUD_STEPS);
    frame->overcast = overcast;
    frame->night = (float)eased((-2 - sun_up) / 8);
    frame->lamps = (float)pow(eased((10 - sun_up) / 16), 1.25);
    const float around = (float)radians(all->sun.around);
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
