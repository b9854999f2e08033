/* The results are the same with every libm. Tables are B, G, R for the classic look, and R, G, B
 * for dusk, which water_surface.glsl shares at the end of the glide to 2D. */
#include "colours.h"

#include "common/numbers.h"

/* From the darkest to the palest, one standard deviation of the bed's lightness apart. */
static const double LAPIS[][3] = {{12, 0, 0},    {44, 0, 0},    {88, 4, 6},     {136, 14, 19},
                                  {176, 32, 43}, {214, 74, 99}, {240, 126, 168}};
static const double GOLD_PER_LIGHTNESS[3] = {0.35, 0.98, 1.34};
/* How far red must exceed blue for gold to begin, and for it to be pure. */
static const double WARM = 56, WARMEST = 124;
/* Added to the deviation, so that a plain bed's noise is not enlarged. */
static const double LEAST_DEVIATION = 6;
/* With more green than this share of its red, a shadow looks olive. */
static const double MOST_GREEN = 0.75;

enum {
    RGB565_RED_BITS = 0xF8
};

static double lightness_of(const uint8_t *pixel) {
    return 0.1 * pixel[0] + 0.4 * pixel[1] + 0.5 * pixel[2];
}

/* `shade` is in rows of LAPIS from the middle one. `gold` is from 0 to 1. */
static void paint_pixel(uint8_t *pixel, double shade, double gold) {
    const int32_t last = LENGTH_OF(LAPIS) - 1;
    const double place = clamped(shade + last / 2.0, 0, last);
    const int32_t row = smaller((int32_t)place, last - 1);
    const double lightness = lightness_of(pixel);
    for (int32_t c = 0; c < 3; c++) {
        const double lapis = mixed(LAPIS[row][c], LAPIS[row + 1][c], place - row);
        const double level = mixed(lapis, lightness * GOLD_PER_LIGHTNESS[c], gold);
        pixel[c] = (uint8_t)rounded(fmin(level, UINT8_MAX));
    }
    pixel[1] = (uint8_t)fmin(pixel[1], MOST_GREEN * (pixel[2] & RGB565_RED_BITS));
}

/* Its lightness picks a shade of lapis, and its warmth mixes in gold. */
void classic_paint_bed(const ripple_image *bed, double tint, bool has_sand) {
    const ptrdiff_t bytes = bed->pitch * bed->height;
    const double count = (double)bytes / BYTES_PER_PIXEL;
    double mean = 0;
    double mean_square = 0;
    for (ptrdiff_t i = 0; i < bytes; i += BYTES_PER_PIXEL) {
        const double lightness = lightness_of(bed->pixels + i);
        mean += lightness / count;
        mean_square += lightness * lightness / count;
    }
    const double deviation = sqrt(fmax(mean_square - mean * mean, 0)) + LEAST_DEVIATION;
    for (ptrdiff_t i = 0; i < bytes; i += BYTES_PER_PIXEL) {
        uint8_t *const pixel = bed->pixels + i;
        const double gold = has_sand ? 0 : eased((pixel[2] - pixel[0] - WARM) / (WARMEST - WARM));
        paint_pixel(pixel, (lightness_of(pixel) - mean) / deviation + 1 - 2 * tint, gold);
    }
}

void classic_deepen(const ripple_image *picture, double tint) {
    static const double KEPT[3] = {0.48, 0.22, 0.12};
    static const double ADDED[3] = {34, 2, 0};
    const double share = fmin(2 * tint, 1);
    const double darkness = 1 - 0.6 * fmax(tint - 0.5, 0);
    for (ptrdiff_t i = 0; i < picture->pitch * picture->height; i += BYTES_PER_PIXEL) {
        for (int32_t c = 0; c < 3; c++) {
            uint8_t *const level = &picture->pixels[i + c];
            *level = (uint8_t)rounded(mixed(*level, *level * KEPT[c] + ADDED[c], share) * darkness);
        }
    }
}

static const struct {
    double sun_up;
    double light[3];
} HOURS[] = {{-12, {0.19, 0.27, 0.37}},
             {-2, {0.52, 0.42, 0.52}},
             {3, {1.12, 0.8, 0.56}},
             {DUSK_SUN, {1, 1, 1}}};

static const float LAMP_LIGHT[3] = {0.72F, 0.95F, 0.98F};

dusk dusk_of(const settings *all) {
    const double up = fmin(settings_sun(all).up, DUSK_SUN);
    int32_t later = 1;
    while (HOURS[later].sun_up < up) {
        later++;
    }
    const double share =
        (up - HOURS[later - 1].sun_up) / (HOURS[later].sun_up - HOURS[later - 1].sun_up);
    dusk made = {.lamps = settings_have_lake(all) ? 0 : (float)eased((3 - up) / 12)};
    for (int32_t c = 0; c < 3; c++) {
        made.light[c] = (float)mixed(HOURS[later - 1].light[c], HOURS[later].light[c], share);
    }
    return made;
}

/* The light of a lamp in a wall, at a point this far out from the wall and along it. */
static float beam(float out, float along) {
    const float square = out * out + along * along;
    return (0.75F + 1.05F * fabsf(out)) / (1 + square * (0.6F + 0.2F * square));
}

/* The lamps stand around the whole picture, as they do around the pool. */
static float beams(point half, float x, float z) {
    const float wall[2] = {(float)half.x, (float)half.y};
    return beam(wall[0] - fabsf(x), fabsf(z) - wall[1] / 2) +
           beam(wall[1] - fabsf(z), fabsf(x) - wall[0] / 2);
}

void dusk_light_at(const world *sim, point in_pool, bool floats, float rgb[3]) {
    const dusk evening = dusk_of(&sim->settings);
    const float near = beams(sim->map.pool_half, (float)in_pool.x, (float)in_pool.y);
    /* Warmer than the lamps, since a koi's reds would turn brown in their light alone. */
    static const float GLOW[3] = {0.5F, 0.36F, 0.26F};
    const float share = evening.lamps * (floats ? 0.4F : 1);
    for (int32_t c = 0; c < 3; c++) {
        rgb[c] = evening.light[c] + share * (GLOW[c] + 0.6F * near * LAMP_LIGHT[c]);
    }
}

void dusk_lay_over(const world *sim, crop shown, const ripple_image *frame) {
    const dusk evening = dusk_of(&sim->settings);
    const point half = sim->map.pool_half;
    for (int32_t y = 0; y < frame->height; y++) {
        const point left =
            crop_to_picture(shown, (point){0.5 / frame->width, (y + 0.5) / frame->height});
        const float z = (float)((2 * left.y - 1) * half.y);
        const float first = (float)((2 * left.x - 1) * half.x);
        const float stride = (float)(2 * half.x * shown.size.x / frame->width);
        uint8_t *pixel = bitmap_at(frame, 0, y);
        for (int32_t column = 0; column < frame->width; column++, pixel += BYTES_PER_PIXEL) {
            const float lit = evening.lamps * beams(half, first + (float)column * stride, z);
            for (int32_t c = 0; c < 3; c++) {
                const float level = (float)pixel[2 - c] * (evening.light[c] + lit * LAMP_LIGHT[c]);
                pixel[2 - c] = (uint8_t)(level < UINT8_MAX ? level + 0.5F : UINT8_MAX);
            }
        }
    }
}
