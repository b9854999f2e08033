/* The first stage of the water look: slope and focus for every cell. */
#include "core/memory.h"
#include "core/pond/water.h"

#include <string.h>

bool ripple_lattice_create(lattice *cells, int32_t columns, int32_t rows) {
    /* Room at the end of a row for the loads of a last, partly empty vector. */
    *cells = (lattice){columns, rows, columns + 2 * LATTICE_MARGIN + WIDEST_VECTOR, {NULL}};
    const size_t count = (size_t)cells->stride * (size_t)(rows + 2 * LATTICE_MARGIN);
    bool made = true;
    for (channel which = 0; which < CHANNELS; which++) {
        cells->planes[which] = ripple_allocate(count, sizeof(int16_t));
        made = made && cells->planes[which];
    }
    return made;
}

void ripple_lattice_destroy(lattice *cells) {
    for (channel which = 0; which < CHANNELS; which++) {
        ripple_release(cells->planes[which]);
    }
}

/* Beyond an edge lies the water's mirror image, in which the slope across the edge is reversed. An
 * upright one begins at the ring. An inverted one begins past it, since the ring stays level. */
static void mirror_outward(int16_t *inner, ptrdiff_t outward, bool across, bool is_upright) {
    if (is_upright) {
        inner[outward] = inner[2 * outward] = (int16_t)(across ? -*inner : *inner);
    } else {
        inner[outward] = (int16_t)(across ? *inner : 0);
        inner[2 * outward] = (int16_t)(across ? *inner : -*inner);
    }
}

static void mirror_row(const lattice *cells, int32_t y, bool is_upright) {
    for (channel which = 0; which < CHANNELS; which++) {
        mirror_outward(lattice_at(cells, which, 1, y), -1, which == CHANNEL_SLOPE_X, is_upright);
        mirror_outward(lattice_at(cells, which, cells->columns - 2, y), 1, which == CHANNEL_SLOPE_X,
                       is_upright);
    }
}

static void mirror_end(const lattice *cells, int32_t y, ptrdiff_t outward, bool is_upright) {
    for (channel which = 0; which < CHANNELS; which++) {
        int16_t *const row = lattice_at(cells, which, 0, y);
        for (int32_t x = -LATTICE_MARGIN; x < cells->columns + LATTICE_MARGIN; x++) {
            mirror_outward(row + x, outward * cells->stride, which == CHANNEL_SLOPE_Y, is_upright);
        }
    }
}

static const float *blended_row(const ripple_water *water, const field_moment *moment, int32_t band,
                                int32_t y) {
    const ripple_field *const field = moment->field;
    float *const row = water->blended + cell_index(field, 0, band * TAPS + y % TAPS);
    ripple_blend_heights(field, water->kernels, moment->blend, y, 0, row);
    return row;
}

void ripple_lattice_fill(const ripple_water *water, const field_moment *moment, cell_band band) {
    const lattice *const cells = &water->cells;
    /* A field that is all ring is always flat. */
    if (moment->field->restless == 0 || cells->columns < TAPS || cells->rows < TAPS) {
        const int32_t first = band.top > 0 ? band.top : -LATTICE_MARGIN;
        const int32_t end = band.bottom < cells->rows ? band.bottom : cells->rows + LATTICE_MARGIN;
        for (channel which = 0; which < CHANNELS; which++) {
            memset(lattice_at(cells, which, -LATTICE_MARGIN, first), 0,
                   (size_t)cells->stride * (size_t)(end - first) * sizeof(int16_t));
        }
        return;
    }
    const int32_t top = max_int(band.top, 1);
    const float *heights[TAPS] = {NULL, blended_row(water, moment, band.number, top - 1),
                                  blended_row(water, moment, band.number, top)};
    for (int32_t y = top; y < min_int(band.bottom, cells->rows - 1); y++) {
        heights[0] = heights[1];
        heights[1] = heights[2];
        heights[2] = blended_row(water, moment, band.number, y + 1);
        int16_t *const out[CHANNELS] = {lattice_at(cells, CHANNEL_SLOPE_X, 0, y),
                                        lattice_at(cells, CHANNEL_SLOPE_Y, 0, y),
                                        lattice_at(cells, CHANNEL_FOCUS, 0, y)};
        water->kernels->slope_row(out, heights, cells->columns);
        if (water->shore.wetness) {
            ripple_level_near_shore(water, out[CHANNEL_SLOPE_X], y);
            ripple_level_near_shore(water, out[CHANNEL_SLOPE_Y], y);
        }
        mirror_row(cells, y, moment->field->is_upright);
        if (y == 1) {
            mirror_end(cells, y, -1, moment->field->is_upright);
        }
        if (y == cells->rows - 2) {
            mirror_end(cells, y, 1, moment->field->is_upright);
        }
    }
}
