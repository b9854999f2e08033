/* A water lily, and the petals and pellets that float by themselves. Each petal is a boat that
 * rises from the middle. All cast their shadows on a small map, and then are painted from the
 * lowest up. Lengths are in halves of the picture, from its middle. */
#include "brush.h"
#include "common/numbers.h"
#include "painters.h"

#define SUN_SLANT 0.62F /* how far a shadow falls for each unit of height */

enum {
    MAP_SIDE = 96,
    MOST_PETALS = 140
};

typedef struct petal {
    float x, y;         /* what it points away from */
    float out_x, out_y; /* where it points */
    float root, tip;    /* how far out its ends are */
    float foot, rise;   /* its root's height, and how much higher its tip is */
    float half;         /* half its width */
    float bend;         /* how far aside its tip lies */
    float cup, roll;    /* its edges' height, and the left's fall to the right, in half widths */
    pigment base, end;
    uint32_t seed;
} petal;

typedef struct bloom {
    float sun_x, sun_y;
    petal petals[MOST_PETALS];
    int32_t count;
    float tops[MAP_SIDE]
              [MAP_SIDE]; /* the greatest height along the ray that meets the water here */
} bloom;

/* A petal's colour at its base and at its end. */
static const uint32_t hues[][2] = {
    {0xE0588E, 0xF8CCDC}, {0xFAF2D0, 0xFFFFFC}, {0xF498B4, 0xFFF4F4}, {0xFAE27C, 0xFFFCE4}};

/* Its half width, where `along` is from 0 at its root to 1 at its tip. */
static float half_at(const petal *self, float along) {
    const float oval = 4 * along * (1 - along);
    return self->half * oval * (1.5F - 0.5F * fabsf(oval));
}

/* `aside` is in its greatest half widths. */
static float height_at(const petal *self, float along, float aside) {
    return self->foot + self->rise * along * (0.35F + 0.65F * along) +
           self->half * aside * (self->cup * aside + self->roll);
}

static float map_place(float place, float height, float sun) {
    return held((place - SUN_SLANT * height * sun + 1) * MAP_SIDE / 2, 1, MAP_SIDE - 2.01F);
}

static void cast_shadow(bloom *whole, const petal *self) {
    const int32_t rows = (int32_t)(MAP_SIDE * (fabsf(self->tip - self->root) + self->rise));
    for (int32_t row = 1; row < rows; row++) {
        const float along = (float)row / (float)rows;
        const float out = between(self->root, self->tip, along);
        const int32_t reach = (int32_t)(half_at(self, along) * MAP_SIDE);
        for (int32_t i = -reach; i <= reach; i++) {
            const float aside = (float)i / MAP_SIDE + self->bend * along * along;
            const float height = height_at(self, along, (float)i / MAP_SIDE / self->half);
            const float x = self->x + out * self->out_x - aside * self->out_y;
            const float y = self->y + out * self->out_y + aside * self->out_x;
            float *top = &whole->tops[(int32_t)(map_place(y, height, whole->sun_y) + 0.5F)]
                                     [(int32_t)(map_place(x, height, whole->sun_x) + 0.5F)];
            *top = most(*top, height);
        }
    }
}

/* The share of the sun that reaches a point, over three cells each way. */
static float sunlight_at(const bloom *whole, float x, float y, float height) {
    const float column = map_place(x, height, whole->sun_x);
    const float row = map_place(y, height, whole->sun_y);
    float sum = 0;
    for (int32_t j = (int32_t)row - 1; j <= (int32_t)row + 2; j++) {
        for (int32_t i = (int32_t)column - 1; i <= (int32_t)column + 2; i++) {
            sum += least(2 - fabsf((float)i - column), 1) * least(2 - fabsf((float)j - row), 1) *
                   ramp(whole->tops[j][i] - height, 0.085F, 0.04F);
        }
    }
    return sum / 9;
}

/* Light that has passed through petals, or bounced between them, has more of their colour. */
static pigment petal_colour(const bloom *whole, const petal *self, float along, float aside,
                            float sunlight) {
    const float across = held(aside * self->half / most(half_at(self, along), 0.001F), -1, 1);
    const float veins = cloud(self->seed, 9 * across, 1.2F * along);
    const float dent = cloud(self->seed + 1, 1.6F * aside, 3.5F * along);
    const float pale =
        soft(along + 0.2F * across * across + 0.06F * veins + 0.08F * dent, 0.3F, 1.05F);
    const pigment own = blended(self->base, self->end, pale);
    const float climb = self->rise * (0.35F + 1.3F * along) / (self->tip - self->root);
    const float bank = 2 * self->cup * aside + self->roll + 0.1F * veins + 0.16F * dent +
                       0.12F * held(8 * across, -1, 1);
    const float slope_x = climb * self->out_x - bank * self->out_y;
    const float slope_y = climb * self->out_y + bank * self->out_x;
    const float facing = (1 - SUN_SLANT * (slope_x * whole->sun_x + slope_y * whole->sun_y)) /
                         sqrtf(1 + slope_x * slope_x + slope_y * slope_y);
    const float direct = held(facing, 0, 1.1F) * sunlight;
    const float open = soft(along + 0.15F * across * across, 0.2F, 0.95F);
    const pigment bounced =
        blended(filtered(self->base, pigment_of(0xE0D4B8)), pigment_of(0xDCE4F4), 0.75F * open);
    const pigment shade = lit(filtered(own, bounced), between(0.4F, 0.74F, open));
    return blended(shade, lit(own, 1.04F), least(direct + 0.2F * soft(fabsf(across), 0.75F, 1), 1));
}

/* Darkens a pixel toward its own colour. */
static void darken(uint8_t *pixel, float amount) {
    const float brightest = most(most(pixel[RED], pixel[GREEN]), 1);
    for (int32_t i = 0; i < ALPHA; i++) {
        const float share = least((float)pixel[i] / brightest, 1);
        pixel[i] = (uint8_t)((float)pixel[i] * (1 - amount * (2 - share)) + 0.5F);
    }
}

static void lay_petal(const bloom *whole, const petal *self, const ripple_image *picture) {
    const float size = (float)picture->width / 2;
    const float x = self->out_x;
    const float y = self->out_y;
    const float length = self->tip - self->root;
    const float gloom = 0.5F * self->half; /* how far it hides the sky from what it lies on */
    const float margin = self->half + gloom + fabsf(self->bend) + 1 / size;
    const ripple_box box =
        box_within(picture, size * (1 + self->x + least(x * self->root, x * self->tip) - margin),
                   size * (1 + self->y + least(y * self->root, y * self->tip) - margin),
                   size * (1 + self->x + most(x * self->root, x * self->tip) + margin),
                   size * (1 + self->y + most(y * self->root, y * self->tip) + margin));
    for (int32_t row = box.top; row < box.bottom; row++) {
        for (int32_t column = box.left; column < box.right; column++) {
            const float dx = ((float)column + 0.5F) / size - 1 - self->x;
            const float dy = ((float)row + 0.5F) / size - 1 - self->y;
            const float along = (dx * x + dy * y - self->root) / length;
            const float aside = dy * x - dx * y - self->bend * along * along;
            const float half = half_at(self, along);
            if (along < -0.1F || along > 1.1F || fabsf(aside) > half + 2 * gloom + 2 / size) {
                continue;
            }
            const float flare = (half_at(self, along + 0.01F) - half) / (0.01F * length);
            const float inside = (half - fabsf(aside)) / length_of(1, flare);
            const float cover = ramp(inside * size, -0.7F, 0.7F);
            uint8_t *pixel = bitmap_at(picture, column, row);
            if (cover < 1) {
                darken(pixel, 0.07F * hump(least(inside, 0), gloom));
            }
            if (cover > 0) {
                const float sunlight = sunlight_at(whole, self->x + dx, self->y + dy,
                                                   height_at(self, along, aside / self->half));
                paint_over(pixel, petal_colour(whole, self, along, aside / self->half, sunlight),
                           cover);
            }
        }
    }
}

/* Adds petals like `pattern` all round, every other one first so that they overlap both ways. One
 * that stands more upright looks shorter. */
static void add_whorl(bloom *whole, petal pattern, int32_t count, float turns, uint32_t *series) {
    for (int32_t i = 0; i < count; i++) {
        const int32_t slot = 2 * i < count ? 2 * i : 2 * (i - (count + 1) / 2) + 1;
        const float way = turns + ((float)slot + draw_lot(series, -0.17F, 0.17F)) / (float)count;
        const float upright = draw_lot(series, 0, 0.6F) + 0.4F * (float)(2 * i >= count);
        petal *one = &whole->petals[whole->count++];
        *one = pattern;
        one->out_x = sine(way + 0.25F);
        one->out_y = sine(way);
        one->tip *= between(1, 0.84F, upright);
        one->rise *= between(0.8F, 1.25F, upright);
        one->half *= draw_lot(series, 0.8F, 1.1F);
        one->bend = 0.045F * draw_lot(series, -1, 1);
        one->cup *= draw_lot(series, 0.6F, 1.3F);
        one->roll = draw_lot(series, -0.25F, 0.25F);
        one->seed = *series;
        cast_shadow(whole, one);
    }
}

/* It stands above the leaves round it, and hides some of their sun and their sky. */
static void lay_shadow(const bloom *whole, const ripple_image *picture) {
    const float size = (float)picture->width / 2;
    for (int32_t row = 1; row < picture->height - 1; row++) {
        for (int32_t column = 1; column < picture->width - 1; column++) {
            const float x = ((float)column + 0.5F) / size - 1;
            const float y = ((float)row + 0.5F) / size - 1;
            const float out = length_of(x, y);
            if (out < 1) {
                const float cast = (1 - sunlight_at(whole, x, y, 0)) * soft(out, 1, 0.88F);
                paint_under(bitmap_at(picture, column, row), (pigment){0},
                            0.42F * cast + 0.4F * soft(out, 0.85F, 0.35F));
            }
        }
    }
}

/* The outer ones spread, and the inner ones curl over the middle. */
static void add_stamens(bloom *whole, float x, float y, uint32_t *series) {
    const petal heart = {x,
                         y,
                         .root = -0.16F,
                         .tip = 0.2F,
                         .foot = 0.2F,
                         .half = 0.15F,
                         .base = pigment_of(0xF0A420),
                         .end = pigment_of(0xF4B828)};
    add_whorl(whole, heart, 2, 0, series);
    for (int32_t i = 0; i < 4; i++) {
        static const float ENDS[][2] = {
            {0.1F, 0.34F}, {0.1F, 0.27F}, {0.22F, 0.12F}, {0.15F, 0.06F}};
        const petal stamen = {x,
                              y,
                              .root = ENDS[i][0],
                              .tip = ENDS[i][1],
                              .foot = 0.24F + 0.02F * (float)i,
                              .rise = 0.17F,
                              .half = 0.021F - 0.002F * (float)i,
                              .cup = -0.4F,
                              .base = pigment_of(0xFAC038),
                              .end = pigment_of(i < 2 ? 0xFFE678 : 0xFFD848)};
        add_whorl(whole, stamen, 23 - 3 * i, draw_lot(series, 0, 1), series);
    }
}

void paint_flower(uint32_t seed, float sun, const ripple_image *picture) {
    uint32_t series = seed;
    bloom whole = {.sun_x = sine(sun + 0.25F), .sun_y = sine(sun)};
    const uint32_t *hue = hues[seed % LENGTH_OF(hues)];
    const pigment base = pigment_of(hue[0]);
    const pigment end = pigment_of(hue[1]);
    const int32_t count = (int32_t)draw_lot(&series, 7, 9.9F);
    const float lean = draw_lot(&series, 0, 1);
    float turns = draw_lot(&series, 0, 1);
    petal whorl = {.tip = 0.86F,
                   .foot = 0.02F,
                   .rise = 0.04F,
                   .half = 0.15F,
                   .cup = 0.25F,
                   .base = pigment_of(0x587434),
                   .end = blended(pigment_of(0x7C8C48), end, 0.4F)};
    add_whorl(&whole, whorl, 4, turns, &series); /* the sepals */
    for (int32_t i = 0; i < 4; i++) {
        const float inner = (float)i;
        turns += 0.5F / (float)count;
        whorl.x = 0.028F * inner * sine(lean + 0.25F);
        whorl.y = 0.028F * inner * sine(lean);
        whorl.tip = 0.87F - inner * (0.07F + 0.02F * inner);
        whorl.foot = 0.05F + 0.04F * inner;
        whorl.rise = 0.13F + 0.085F * inner;
        whorl.half = 0.145F - 0.014F * inner;
        whorl.cup = 0.3F + 0.07F * inner;
        whorl.base = blended(base, end, 0.36F - 0.12F * inner);
        whorl.end = blended(end, base, 0.08F * inner);
        add_whorl(&whole, whorl, count, turns, &series);
    }
    add_stamens(&whole, whorl.x, whorl.y, &series);
    lay_shadow(&whole, picture);
    for (int32_t i = 0; i < whole.count; i++) {
        lay_petal(&whole, &whole.petals[i], picture);
    }
}

void paint_petal(uint32_t seed, float sun, const ripple_image *picture) {
    uint32_t series = seed;
    const bloom unshaded = {.sun_x = sine(sun + 0.25F), .sun_y = sine(sun)};
    const uint32_t *hue = hues[seed % LENGTH_OF(hues)];
    petal fallen = {
        .out_x = 1, .root = -0.86F, .tip = 0.86F, .rise = 0.4F, .cup = 0.55F, .seed = seed};
    fallen.half = draw_lot(&series, 0.26F, 0.34F);
    fallen.bend = draw_lot(&series, -0.25F, 0.25F);
    fallen.end = pigment_of(hue[1]);
    fallen.base = blended(pigment_of(hue[0]), fallen.end, draw_lot(&series, 0.4F, 0.65F));
    lay_petal(&unshaded, &fallen, picture);
}

void paint_pellet(uint32_t seed, const ripple_image *picture) {
    const pigment meal = blended(pigment_of(0xA86C34), pigment_of(0xD0A058), lot_at(seed, 0, 0));
    const float size = (float)picture->width / 2;
    for (int32_t row = 1; row < picture->height - 1; row++) {
        for (int32_t column = 1; column < picture->width - 1; column++) {
            const float x = ((float)column + 0.5F) / size - 1;
            const float y = ((float)row + 0.5F) / size - 1;
            const float out = length_of(x, y) / (0.76F + 0.07F * cloud(seed, 1.5F * x, 1.5F * y));
            const float light = 0.35F + 0.65F * sqrtf(most(1 - out * out, 0)) - 0.2F * (x + y) +
                                0.18F * cloud(seed + 1, 5 * x, 5 * y) +
                                0.6F * hump(length_of(x + 0.25F, y + 0.25F), 0.3F);
            paint_over(bitmap_at(picture, column, row), lit(meal, light),
                       ramp((1 - out) * size, -0.6F, 0.6F));
        }
    }
}
