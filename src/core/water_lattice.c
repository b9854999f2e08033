/* The first stage of the water look: slope and focus for every cell. */
#include "memory.h"
#include "water.h"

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

/* The ring stays level, so beyond it lies the water's mirror image, upside down: the slope across
 * an edge carries on, and the other channels pass through zero on the ring. */
static void mirror_outward(int16_t *inner, ptrdiff_t outward, bool across) {
    inner[outward] = (int16_t)(across ? *inner : 0);
    inner[2 * outward] = (int16_t)(across ? *inner : -*inner);
}

static void mirror_edges(const lattice *cells, channel which) {
    for (int32_t y = 1; y < cells->rows - 1; y++) {
        mirror_outward(lattice_at(cells, which, 1, y), -1, which == CHANNEL_SLOPE_X);
        mirror_outward(lattice_at(cells, which, cells->columns - 2, y), 1,
                       which == CHANNEL_SLOPE_X);
    }
    for (int32_t x = -LATTICE_MARGIN; x < cells->columns + LATTICE_MARGIN; x++) {
        mirror_outward(lattice_at(cells, which, x, 1), -cells->stride, which == CHANNEL_SLOPE_Y);
        mirror_outward(lattice_at(cells, which, x, cells->rows - 2), cells->stride,
                       which == CHANNEL_SLOPE_Y);
    }
}

static const float *blended_row(ripple_water *water, const ripple_field *field, int32_t y,
                                float blend) {
    if (y == 0 || y == field->rows - 1) {
        return water->blended + cell_index(field, 0, TAPS);
    }
    float *const row = water->blended + cell_index(field, 0, y % TAPS);
    const size_t first = cell_index(field, 0, y);
    water->kernels->blend_row(row, field->now + first, field->before + first, field->columns,
                              blend);
    return row;
}

void ripple_lattice_fill(ripple_water *water, const ripple_field *field, float blend) {
    if (field->columns < TAPS || field->rows < TAPS) {
        /* All ring, so always flat, but for the last frame's swell. */
        for (channel which = 0; which < CHANNELS; which++) {
            memset(water->cells.planes[which], 0,
                   (size_t)water->cells.stride * (size_t)(field->rows + 2 * LATTICE_MARGIN) *
                       sizeof(int16_t));
        }
        return;
    }
    const lattice *const cells = &water->cells;
    const float *heights[TAPS] = {NULL, blended_row(water, field, 0, blend),
                                  blended_row(water, field, 1, blend)};
    for (int32_t y = 1; y < field->rows - 1; y++) {
        heights[0] = heights[1];
        heights[1] = heights[2];
        heights[2] = blended_row(water, field, y + 1, blend);
        int16_t *const out[CHANNELS] = {lattice_at(cells, CHANNEL_SLOPE_X, 0, y),
                                        lattice_at(cells, CHANNEL_SLOPE_Y, 0, y),
                                        lattice_at(cells, CHANNEL_FOCUS, 0, y)};
        water->kernels->slope_row(out, heights, field->columns);
        if (water->shore.wetness) {
            ripple_level_near_shore(water, out[CHANNEL_SLOPE_X], y);
            ripple_level_near_shore(water, out[CHANNEL_SLOPE_Y], y);
        }
    }
    for (channel which = 0; which < CHANNELS; which++) {
        mirror_edges(cells, which);
    }
}
