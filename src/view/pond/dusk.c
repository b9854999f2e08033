/* water_surface.glsl does the same at the end of the glide. Nothing here depends on libm. */
#include "dusk.h"

#include "common/numbers.h"
#include "sim/surface.h"

static const struct {
    double sun_up;
    double light[3];
} HOURS[] = {
    {-12, {0.19, 0.27, 0.37}}, {-2, {0.52, 0.42, 0.52}}, {3, {1.12, 0.8, 0.56}}, {5, {1, 1, 1}}};

static const float LAMP_LIGHT[3] = {0.72F, 0.95F, 0.98F};

double dusk_sun(const settings *all) {
    return fmin(all->sun.up, HOURS[LENGTH_OF(HOURS) - 1].sun_up);
}

bool dusk_has_begun(const settings *all) {
    return all->sun.up < HOURS[LENGTH_OF(HOURS) - 1].sun_up;
}

dusk dusk_of(const settings *all) {
    const double up = dusk_sun(all);
    int32_t later = 1;
    while (HOURS[later].sun_up < up) {
        later++;
    }
    const double share =
        (up - HOURS[later - 1].sun_up) / (HOURS[later].sun_up - HOURS[later - 1].sun_up);
    dusk made = {.lamps = settings_show_lake(all) ? 0 : (float)eased((3 - up) / 12)};
    for (int32_t c = 0; c < 3; c++) {
        made.light[c] = (float)mixed(HOURS[later - 1].light[c], HOURS[later].light[c], share);
    }
    return made;
}

/* From a lamp in a wall, this far out from the wall and along it. */
static float beam(float out, float along) {
    const float square = out * out + along * along;
    return (0.75F + 1.05F * fabsf(out)) / (1 + square * (0.6F + 0.2F * square));
}

void dusk_lay_over(const world *sim, crop shown, const ripple_image *frame) {
    const dusk evening = dusk_of(&sim->settings);
    const point half = sim->map.pool_half;
    const float wall[2] = {(float)half.x, (float)half.y};
    for (int32_t y = 0; y < frame->height; y++) {
        const point left =
            crop_to_picture(shown, (point){0.5 / frame->width, (y + 0.5) / frame->height});
        const float z = fabsf((float)(2 * left.y - 1)) * wall[1];
        const float stride = (float)(2 * shown.size.x / frame->width);
        uint8_t *pixel = bitmap_at(frame, 0, y);
        for (int32_t column = 0; column < frame->width; column++, pixel += BYTES_PER_PIXEL) {
            const float x = fabsf((float)(2 * left.x - 1) + (float)column * stride) * wall[0];
            const float lit = evening.lamps * (beam(wall[0] - x, z - wall[1] / 2) +
                                               beam(wall[1] - z, x - wall[0] / 2));
            for (int32_t c = 0; c < 3; c++) {
                const float level = (float)pixel[2 - c] * (evening.light[c] + lit * LAMP_LIGHT[c]);
                pixel[2 - c] = (uint8_t)(level < UINT8_MAX ? level + 0.5F : UINT8_MAX);
            }
        }
    }
}
