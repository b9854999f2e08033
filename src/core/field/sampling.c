/* Reading a field between its cells: for a caller, or for another grid. */
#include "core/field/walls.h"

/* Beyond the grid, the ring's height goes on. */
static double height_of(const ripple_field *field, const int16_t *heights, int32_t x, int32_t y) {
    return heights[cell_index(field, clamp_int(x, 0, field->columns - 1),
                              clamp_int(y, 0, field->rows - 1))];
}

static double height_at(const ripple_field *field, const int16_t *heights, double x, double y) {
    const double column = clamp_real(x - 0.5, -1, field->columns);
    const double row = clamp_real(y - 0.5, -1, field->rows);
    const int32_t left = (int32_t)floor(column);
    const int32_t top = (int32_t)floor(row);
    double along[2];
    for (int32_t i = 0; i < 2; i++) {
        const double first = height_of(field, heights, left, top + i);
        const double second = height_of(field, heights, left + 1, top + i);
        along[i] = first + (second - first) * (column - left);
    }
    return along[0] + (along[1] - along[0]) * (row - top);
}

ripple_sample ripple_field_sample(const ripple_field *field, float x, float y, float cell_size) {
    const int16_t *const now = field->now;
    const double run = cell_size > 0 ? 2.0 * cell_size : 2;
    const double dx = (height_at(field, now, x + 1.0, y) - height_at(field, now, x - 1.0, y)) / run;
    const double dz = (height_at(field, now, x, y + 1.0) - height_at(field, now, x, y - 1.0)) / run;
    const double length = sqrt(dx * dx + dz * dz + 1);
    return (ripple_sample){(float)height_at(field, now, x, y),
                           {(float)(-dx / length), (float)(1 / length), (float)(-dz / length)}};
}

/* Beyond these, a float could not hold the square of a cell's size. */
static const double SMALLEST_CELL = 1e-18;
static const double LARGEST_CELL = 1e18;

void ripple_field_sample_all(const ripple_field *field, float cell_size, ripple_sample *samples) {
    const double run = cell_size > 0 ? 2 * clamp_real(cell_size, SMALLEST_CELL, LARGEST_CELL) : 2;
    const int32_t last = field->columns - 1;
    for (int32_t y = 0; y < field->rows; y++) {
        const size_t row = cell_index(field, 0, y);
        const bool on_ring = y == 0 || y == field->rows - 1;
        if (!on_ring) {
            field->kernels->sample_row(samples + row, field->now + row, field->columns, (float)run);
        }
        for (int32_t x = 0; x <= last; x += on_ring ? 1 : max_int(last, 1)) {
            samples[row + (size_t)x] =
                ripple_field_sample(field, (float)x + 0.5F, (float)y + 0.5F, cell_size);
        }
    }
}

void ripple_blend_heights(const ripple_field *field, float blend, int32_t y, int32_t margin,
                          float *row) {
    float *const out = row + margin;
    const int32_t count = field->columns - 2 * margin;
    const int32_t inner = clamp_int(y, 1, field->rows - 2);
    if (inner != y && !field->is_upright) {
        memset(out, 0, (size_t)count * sizeof *out);
        return;
    }
    const size_t first = cell_index(field, margin, inner);
    field->kernels->blend_row(out, field->now + first, field->before + first, field->columns, count,
                              blend);
    out[0] = field->is_upright ? out[1] : 0;
    out[count - 1] = field->is_upright ? out[count - 2] : 0;
}

/* A step in the water makes a burst, so waves fade over this many cells toward one. */
static const double FADE_CELLS = 4;

/* The share of a copied wave that is kept, along one axis. `added` is the cells by which the field
 * outreaches its source at each end. A cropped wave makes a step against a ring that stays at 0,
 * and an upright source's edge makes one against the still water around it. */
static double kept_share(const ripple_field *field, int32_t cell, int32_t cells, double added) {
    const bool has_step = field->is_upright ? added > 0 : added < 0;
    const double inside = min_int(cell, cells - 1 - cell) - fmax(added, 0);
    return has_step ? clamp_real(inside / FADE_CELLS, 0, 1) : 1;
}

ripple_status ripple_field_copy(ripple_field *field, const ripple_field *source, float zoom) {
    if (field == source || !(zoom > 0) || !isfinite(zoom)) {
        return RIPPLE_BAD_ARGUMENT;
    }
    const double left = (source->columns - field->columns / (double)zoom) / 2;
    const double top = (source->rows - field->rows / (double)zoom) / 2;
    for (int32_t y = 1; y < field->rows - 1; y++) {
        const double kept_in_row = kept_share(field, y, field->rows, -top * zoom);
        for (int32_t x = 1; x < field->columns - 1; x++) {
            const double fade = kept_share(field, x, field->columns, -left * zoom) * kept_in_row;
            const double from_x = left + (x + 0.5) / zoom;
            const double from_y = top + (y + 0.5) / zoom;
            const double now = height_at(source, source->now, from_x, from_y);
            const double before = height_at(source, source->before, from_x, from_y);
            /* An enlarged wave is longer, so it changes less in a step. */
            const double change = clamp_real((now - before) / zoom, -INT16_MAX, INT16_MAX);
            const size_t cell = cell_index(field, x, y);
            field->now[cell] = height_in(field, cell, round_int(fade * now));
            field->before[cell] = height_in(field, cell, round_int(fade * (now - change)));
        }
    }
    ripple_find_walls(field);
    field->restless = STEPS_PER_REST_CHECK;
    field->splash_count = source->splash_count;
    for (int32_t i = 0; i < source->splash_count; i++) {
        field->splashes[i] = source->splashes[i];
        for (int32_t end = 0; end < 2; end++) {
            field->splashes[i].x[end] = (float)((source->splashes[i].x[end] - left) * zoom);
            field->splashes[i].y[end] = (float)((source->splashes[i].y[end] - top) * zoom);
        }
    }
    return RIPPLE_OK;
}
