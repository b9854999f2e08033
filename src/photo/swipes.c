/* A swipe is clipped to the picture, and then followed a cell at a time. */
#include "swipes.h"

#include <string.h>

/* Narrows the shares of a swipe to those that lie from 0 to 1 along one axis. */
static range clipped(range shares, double from, double to) {
    if (from == to) {
        return from >= 0 && from <= 1 ? shares : (range){1, 0};
    }
    const double first = from / (from - to);
    const double second = (from - 1) / (from - to);
    return (range){fmax(shares.low, fmin(first, second)), fmin(shares.high, fmax(first, second))};
}

int32_t swipe_cells(swipe line, extent size, int32_t cells[SURVEY_SIDE + 1]) {
    const range shares =
        clipped(clipped((range){0, 1}, line.from.x, line.to.x), line.from.y, line.to.y);
    if (shares.low > shares.high) {
        return 0;
    }
    const point from = point_between(line.from, line.to, shares.low);
    const point to = point_between(line.from, line.to, shares.high);
    const double length = fmax(fabs(to.x - from.x) * size.width, fabs(to.y - from.y) * size.height);
    const int32_t steps = (int32_t)clamped(ceil(length), 1, SURVEY_SIDE);
    for (int32_t i = 0; i <= steps; i++) {
        const point at = point_between(from, to, (double)i / steps);
        cells[i] = cell_at(size, at.x, at.y);
    }
    return steps + 1;
}

static void paint_around(int32_t cell, extent size, uint8_t level, const mask *drawn) {
    const int32_t radius = 1; /* cells */
    const extent pixels = drawn->size;
    const int32_t column = cell % size.width;
    const int32_t row = cell / size.width;
    const int32_t left = first_pixel(larger(column - radius, 0), size.width, pixels.width);
    const int32_t right =
        first_pixel(smaller(column + radius + 1, size.width), size.width, pixels.width);
    const int32_t bottom =
        first_pixel(smaller(row + radius + 1, size.height), size.height, pixels.height);
    for (int32_t y = first_pixel(larger(row - radius, 0), size.height, pixels.height); y < bottom;
         y++) {
        memset(&drawn->levels[(ptrdiff_t)y * pixels.width + left], level, (size_t)(right - left));
    }
}

/* Whether a mask is against a swipe at a cell, where no later swipe has marked the other kind. */
static bool is_wrong(const study *photo, bool is_water, int32_t cell, const mask *drawn) {
    const extent size = photo->patches.size;
    const int32_t x = first_pixel(cell % size.width, size.width, drawn->size.width);
    const int32_t y = first_pixel(cell / size.width, size.height, drawn->size.height);
    return photo->markings[photo->patches.of_cell[cell]] !=
               (is_water ? MARKED_LAND : MARKED_WATER) &&
           (drawn->levels[(ptrdiff_t)y * drawn->size.width + x] > INT8_MAX) != is_water;
}

void swipes_enforce(const study *photo, const swipe *swipes, size_t count, const mask *drawn) {
    const int32_t widest_stalk = 8; /* cells */
    for (size_t n = 0; n < count; n++) {
        int32_t cells[SURVEY_SIDE + 1];
        const int32_t length = swipe_cells(swipes[n], photo->patches.size, cells);
        for (int32_t start = 0, end = 0; start < length; start = ++end) {
            while (end < length && is_wrong(photo, swipes[n].is_water, cells[end], drawn)) {
                end++;
            }
            const bool is_long = end - start > widest_stalk || end - start == length;
            for (int32_t i = start; is_long && i < end; i++) {
                paint_around(cells[i], photo->patches.size, swipes[n].is_water ? UINT8_MAX : 0,
                             drawn);
            }
        }
    }
}
