/* What the painters share: colours, chance and noise, in arithmetic that is the same everywhere. */
#ifndef VIEW_LIFE_BRUSH_H
#define VIEW_LIFE_BRUSH_H

#include "common/bitmap.h"
#include "core/exact.h"
#include "photo/quick.h"

/* Light, taken as the square of sRGB's values from 0 to 1. */
typedef struct pigment {
    float red, green, blue;
} pigment;

/* From 0xRRGGBB. */
static inline pigment pigment_of(uint32_t code) {
    const float red = (float)(code >> 16) / 255;
    const float green = (float)(code >> 8 & 0xFF) / 255;
    const float blue = (float)(code & 0xFF) / 255;
    return (pigment){red * red, green * green, blue * blue};
}

static inline float between(float from, float to, float share) {
    return from + (to - from) * share;
}

static inline pigment blended(pigment from, pigment to, float share) {
    return (pigment){between(from.red, to.red, share), between(from.green, to.green, share),
                     between(from.blue, to.blue, share)};
}

static inline pigment lit(pigment colour, float light) {
    return (pigment){colour.red * light, colour.green * light, colour.blue * light};
}

static inline pigment filtered(pigment colour, pigment filter) {
    return (pigment){colour.red * filter.red, colour.green * filter.green,
                     colour.blue * filter.blue};
}

/* From 0 at `low` to 1 at `high`, starting and stopping gently. */
static inline float soft(float number, float low, float high) {
    const float share = ramp(number, low, high);
    return share * share * (3 - 2 * share);
}

/* 1 at 0, falling gently to 0 at `reach` on either side. */
static inline float hump(float number, float reach) {
    const float rest = most(1 - number * number / (reach * reach), 0);
    return rest * rest;
}

static inline float length_of(float x, float y) {
    return sqrtf(x * x + y * y);
}

/* Unlike floorf, this needs no call. */
static inline int32_t whole_below(float number) {
    const int32_t whole = (int32_t)number;
    return whole - (number < (float)whole);
}

/* How far a number is from the nearest whole one. */
static inline float off_whole(float number) {
    return fabsf(number - (float)whole_below(number + 0.5F));
}

static inline float sine(float turns) {
    return (float)sine_of_turns(turns);
}

/* The direction of a point in turns, from -0.5 to 0.5, within a thousandth. */
static inline float turns_to(float x, float y) {
    const float slope = least(fabsf(x), fabsf(y)) / most(most(fabsf(x), fabsf(y)), 1e-9F);
    const float eighth = slope * (0.125F + 0.0435F * (1 - slope));
    const float quarter = fabsf(y) > fabsf(x) ? 0.25F - eighth : eighth;
    const float half = x < 0 ? 0.5F - quarter : quarter;
    return y < 0 ? -half : half;
}

/* From 0 to 1, by chance, for each seed and pair of whole numbers. */
static inline float lot_at(uint32_t seed, int32_t x, int32_t y) {
    uint32_t bits = seed * 0x9E3779B1U + (uint32_t)x * 0x85EBCA6BU + (uint32_t)y * 0xC2B2AE35U;
    bits = (bits ^ bits >> 15) * 0x2C1B3C6DU;
    bits = (bits ^ bits >> 13) * 0x297A2D39U;
    return (float)(bits >> 8) / 0x1000000;
}

/* The next of a series of numbers by chance. Call it once in an expression: C gives two no order.
 */
static inline float draw_lot(uint32_t *series, float low, float high) {
    *series = *series * 0x2C9277B5U + 0xAC564B05U;
    return between(low, high, lot_at(*series, 1, 1));
}

/* Smooth noise from -1 to 1, whose features are about 1 apart. */
static inline float cloud(uint32_t seed, float x, float y) {
    const int32_t left = whole_below(x);
    const int32_t top = whole_below(y);
    const float across = soft(x - (float)left, 0, 1);
    const float upper = between(lot_at(seed, left, top), lot_at(seed, left + 1, top), across);
    const float lower =
        between(lot_at(seed, left, top + 1), lot_at(seed, left + 1, top + 1), across);
    return 2 * between(upper, lower, soft(y - (float)top, 0, 1)) - 1;
}

/* Two sizes of it, turned so that no grid shows. */
static inline float clouds(uint32_t seed, float x, float y) {
    return 0.68F * cloud(seed, 0.9F * x + 0.44F * y, 0.9F * y - 0.44F * x) +
           0.32F * cloud(seed + 1, 2.1F * x - 1.2F * y, 2.1F * y + 1.2F * x);
}

/* Adds `cover` of a colour to `kept` of what a pixel holds. */
static inline void add_paint(uint8_t *pixel, pigment colour, float cover, float kept) {
    const float values[BYTES_PER_PIXEL] = {sqrtf(held(colour.blue, 0, 1)),
                                           sqrtf(held(colour.green, 0, 1)),
                                           sqrtf(held(colour.red, 0, 1)), 1};
    for (int32_t i = 0; i < BYTES_PER_PIXEL; i++) {
        pixel[i] = (uint8_t)(255 * cover * values[i] + kept * (float)pixel[i] + 0.5F);
    }
}

static inline void paint_over(uint8_t *pixel, pigment colour, float cover) {
    add_paint(pixel, colour, cover, 1 - cover);
}

static inline void paint_under(uint8_t *pixel, pigment colour, float cover) {
    add_paint(pixel, colour, cover * (1 - (float)pixel[ALPHA] / 255), 1);
}

/* The pixels between two corners, less the picture's border, which stays clear. */
static inline ripple_box box_within(const ripple_image *picture, float left, float top, float right,
                                    float bottom) {
    return (ripple_box){max_int(whole_below(left), 1), max_int(whole_below(top), 1),
                        min_int(whole_below(right) + 1, picture->width - 1),
                        min_int(whole_below(bottom) + 1, picture->height - 1)};
}

#endif
