/* The first stage of the water look: slope and focus for every cell. */
#include "memory.h"
#include "water.h"

#include <string.h>

bool ripple_lattice_create(lattice *cells, int32_t columns, int32_t rows) {
    /* Room at the end of a row for the load of a whole group. */
    *cells = (lattice){columns, rows, columns + 2 * LATTICE_MARGIN + SPREAD_GROUP, {NULL}};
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

/* The ring has no slope of its own, so it and the margin repeat the cells inside. */
static void repeat_edges(const lattice *cells, channel which) {
    for (int32_t y = 1; y < cells->rows - 1; y++) {
        int16_t *const row = lattice_at(cells, which, 0, y);
        row[-1] = row[0] = row[1];
        row[cells->columns] = row[cells->columns - 1] = row[cells->columns - 2];
    }
    const size_t row_bytes = (size_t)cells->stride * sizeof(int16_t);
    for (int32_t out = 0; out <= LATTICE_MARGIN; out++) {
        memcpy(lattice_at(cells, which, -LATTICE_MARGIN, -out),
               lattice_at(cells, which, -LATTICE_MARGIN, 1), row_bytes);
        memcpy(lattice_at(cells, which, -LATTICE_MARGIN, cells->rows - 1 + out),
               lattice_at(cells, which, -LATTICE_MARGIN, cells->rows - 2), row_bytes);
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
        return; /* all ring, so always flat */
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
    }
    for (channel which = 0; which < CHANNELS; which++) {
        repeat_edges(cells, which);
    }
}
