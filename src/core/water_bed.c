/* Lays out the picture as the look-up wants it: tinted, mirrored at the edges, rows in pairs. */
#include "checks.h"
#include "water.h"

static int32_t mirrored(int32_t position, int32_t length) {
    const int32_t folded = (position < 0 ? -1 - position : position) % (2 * length);
    return folded < length ? folded : 2 * length - 1 - folded;
}

/* The result starts in the left margin, and lasts until the call after next. */
static const uint8_t *tinted_row(const ripple_water *water, int32_t y) {
    uint32_t *const row = water->tinted_rows + (y & 1 ? water->stride : 0) + water->margin;
    water->kernels->calm_span((uint8_t *)row, picture_at(water, 0, mirrored(y, water->height)),
                              water->width, &water->look);
    for (int32_t out = 0; out < water->margin; out++) {
        const int32_t in = mirrored(out, water->width);
        row[-1 - out] = row[in];
        row[water->width + out] = row[water->width - 1 - in];
    }
    return (const uint8_t *)(row - water->margin);
}

void ripple_lay_bed(ripple_water *water) {
    const uint8_t *top = tinted_row(water, -water->margin);
    for (int32_t y = -water->margin; y < water->height + water->margin; y++) {
        const uint8_t *const bottom = tinted_row(water, y + 1);
        water->kernels->pair_row(bed_at(water, -water->margin, y), top, bottom,
                                 water->width + 2 * water->margin);
        top = bottom;
    }
    water->bed_is_laid = true;
}
