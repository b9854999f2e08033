/* Lays out the picture as the look-up wants it: tinted, mirrored at the edges, rows in pairs. */
#include "core/checks.h"
#include "core/pond/water.h"

/* The result starts in the left margin, and lasts until the call after next. */
static const uint8_t *tinted_row(const ripple_water *water, const uint32_t *picture, int32_t top,
                                 int32_t y) {
    uint32_t *const row = water->tinted_rows + (y & 1 ? water->stride : 0) + water->margin;
    water->kernels->calm_span((uint8_t *)row,
                              picture + (ptrdiff_t)(top + mirrored(y - top, water->height - top)) *
                                            water->width,
                              water->width, &water->look);
    for (int32_t out = 0; out < water->margin; out++) {
        const int32_t in = mirrored(out, water->width);
        row[-1 - out] = row[in];
        row[water->width + out] = row[water->width - 1 - in];
    }
    return (const uint8_t *)(row - water->margin);
}

void ripple_lay_bed(ripple_water *water, const uint32_t *picture, int32_t top) {
    const int32_t first = top > 0 ? top : -water->margin;
    const uint8_t *upper = tinted_row(water, picture, top, first);
    for (int32_t y = first; y < water->height + water->margin; y++) {
        const uint8_t *const lower = tinted_row(water, picture, top, y + 1);
        water->kernels->pair_row(bed_at(water, -water->margin, y), upper, lower,
                                 water->width + 2 * water->margin);
        upper = lower;
    }
    water->bed_is_laid = true;
}
