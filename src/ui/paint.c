/* An edge is as opaque as it is deep. lettering.c has the text. */
#include "paint.h"

#include "common/numbers.h"
#include "picture/scale.h"

#include <string.h>

const colour INK = {240, 246, 248, 255};
const colour FAINT_INK = {168, 184, 192, 255};
const colour ACCENT = {104, 214, 228, 255};
const colour DARK_INK = {8, 34, 42, 255};
const colour WASH = {255, 255, 255, 26};
static const colour SHEET = {15, 24, 31, 238};
static const colour SHEET_EDGE = {150, 176, 190, 70}; /* sets a layer off from a dark picture */

static const double TEXT_POINTS = 13.5;

bool painter_open(painter *brush, problem *why) {
    *brush = (painter){.font = font_open(why)};
    return brush->font != NULL;
}

void painter_close(painter *brush) {
    font_close(brush->font);
    *brush = (painter){0};
}

void painter_set_scale(painter *brush, double scale) {
    if (scale != brush->scale) {
        font_set_size(brush->font, TEXT_POINTS * scale);
        brush->scale = scale;
    }
}

static void blend(uint8_t *pixel, colour ink, float coverage) {
    const float ink_alpha = coverage * (float)ink.alpha;
    const float alpha = ink_alpha + (float)pixel[3] * (1 - ink_alpha / UINT8_MAX);
    const uint8_t levels[3] = {ink.blue, ink.green, ink.red};
    for (int32_t c = 0; c < 3 && ink_alpha > 0; c++) {
        pixel[c] =
            (uint8_t)((float)pixel[c] + (float)(levels[c] - pixel[c]) * ink_alpha / alpha + 0.5F);
    }
    pixel[3] = (uint8_t)(alpha + 0.5F);
}

typedef struct blended {
    uint8_t before[BYTES_PER_PIXEL], after[BYTES_PER_PIXEL];
} blended;

/* Most of a box lies over one colour, so the last blend serves again. */
static inline void cover(uint8_t *pixel, colour ink, blended *last) {
    if (memcmp(pixel, last->before, BYTES_PER_PIXEL) != 0) {
        memcpy(last->before, pixel, BYTES_PER_PIXEL);
        memcpy(last->after, pixel, BYTES_PER_PIXEL);
        blend(last->after, ink, 1);
    }
    memcpy(pixel, last->after, BYTES_PER_PIXEL);
}

/* With a picture, its pixels from `corner` of the target on take the ink's place. */
static void fill_box(const painter *brush, box where, double radius, colour ink,
                     const ripple_image *picture, extent corner) {
    const int32_t left = rounded(where.x * brush->scale);
    const int32_t top = rounded(where.y * brush->scale);
    const int32_t width = rounded(where.width * brush->scale);
    const int32_t height = rounded(where.height * brush->scale);
    const float curve = (float)fmin(radius * brush->scale, smaller(width, height) / 2.0);
    blended last = {0};
    blend(last.after, ink, 1);
    for (int32_t y = larger(-top, 0); y < smaller(height, brush->target->height - top); y++) {
        const float dy = fmaxf(curve - (float)smaller(y, height - 1 - y) - 0.5F, 0);
        for (int32_t x = larger(-left, 0); x < smaller(width, brush->target->width - left); x++) {
            const float dx = curve - (float)smaller(x, width - 1 - x) - 0.5F;
            const float coverage = dx > 0 && dy > 0 ? curve + 0.5F - sqrtf(dx * dx + dy * dy) : 1;
            uint8_t *const out = bitmap_at(brush->target, left + x, top + y);
            if (picture) {
                const uint8_t *const pixel = bitmap_at(
                    picture, (int32_t)clamped(left + x - corner.width, 0, picture->width - 1),
                    (int32_t)clamped(top + y - corner.height, 0, picture->height - 1));
                ink = (colour){pixel[2], pixel[1], pixel[0], UINT8_MAX};
            }
            if (picture || coverage < 1) {
                blend(out, ink, (float)clamped(coverage, 0, 1));
            } else {
                cover(out, ink, &last);
            }
        }
    }
}

void paint_box(const painter *brush, box where, double radius, colour ink) {
    fill_box(brush, where, radius, ink, NULL, (extent){0});
}

void paint_line(const painter *brush, point from, point to, double width, colour ink) {
    const ripple_image *const target = brush->target;
    const double reach = (width * brush->scale + 1) / 2;
    from = (point){from.x * brush->scale, from.y * brush->scale};
    to = (point){to.x * brush->scale, to.y * brush->scale};
    const int32_t bottom = (int32_t)clamped(fmax(from.y, to.y) + reach + 1, 0, target->height);
    for (int32_t y = (int32_t)clamped(fmin(from.y, to.y) - reach, 0, bottom); y < bottom; y++) {
        const range near = reach_in_row(from, to, reach, y + 0.5);
        const int32_t right = (int32_t)clamped(near.high + 1, 0, target->width);
        for (int32_t x = (int32_t)clamped(near.low, 0, right); x < right; x++) {
            const double inside = reach - distance_to_line((point){x + 0.5, y + 0.5}, from, to);
            blend(bitmap_at(target, x, y), ink, (float)clamped(inside, 0, 1));
        }
    }
}

void paint_ring(const painter *brush, point centre, double radius, double width, colour ink) {
    const double scale = brush->scale;
    for (int32_t y = 0; y < brush->target->height; y++) {
        for (int32_t x = 0; x < brush->target->width; x++) {
            const double out =
                distance_between((point){(x + 0.5) / scale, (y + 0.5) / scale}, centre);
            const double inside = (width / 2 - fabs(out - radius)) * scale + 0.5;
            if (inside > 0) {
                blend(bitmap_at(brush->target, x, y), ink, (float)fmin(inside, 1));
            }
        }
    }
}

void paint_picture(const painter *brush, box whole, box where, double radius,
                   const ripple_image *picture) {
    const extent size = {larger(rounded(whole.width * brush->scale), 1),
                         larger(rounded(whole.height * brush->scale), 1)};
    ripple_image fitted = {0};
    if (scale_to_cover(picture, size, &fitted, &(problem){""})) {
        fill_box(brush, where, radius, INK, &fitted,
                 (extent){rounded(whole.x * brush->scale), rounded(whole.y * brush->scale)});
    }
    bitmap_free(&fitted);
}

bool paint_sheet(painter *brush, ripple_image *sheet, double width, double height, double radius) {
    problem ignored;
    const extent size = {larger(rounded(width * brush->scale), 1),
                         larger(rounded(height * brush->scale), 1)};
    if (!bitmap_resize(sheet, size, &ignored)) {
        return false;
    }
    memset(sheet->pixels, 0, (size_t)(sheet->pitch * sheet->height));
    brush->target = sheet;
    const double hair = fmax(floor(brush->scale), 1) / brush->scale;
    paint_box(brush, (box){0, 0, width, height}, radius, SHEET_EDGE);
    paint_box(brush, box_grown((box){0, 0, width, height}, -hair), radius - hair, SHEET);
    return true;
}

void paint_image(const painter *brush, const ripple_image *image, int32_t left, int32_t top,
                 uint8_t opacity) {
    const ripple_image *const target = brush->target;
    for (int32_t y = larger(-top, 0); y < smaller(image->height, target->height - top); y++) {
        for (int32_t x = larger(-left, 0); x < smaller(image->width, target->width - left); x++) {
            const uint8_t *const pixel = bitmap_at(image, x, y);
            if (pixel[ALPHA] > 0) {
                blend(bitmap_at(target, left + x, top + y),
                      (colour){pixel[RED], pixel[GREEN], pixel[BLUE], opacity},
                      (float)pixel[ALPHA] / UINT8_MAX);
            }
        }
    }
}
