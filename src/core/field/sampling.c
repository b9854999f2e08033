/* Reading a field between its cells: for a caller, or for another grid. */
#include "core/field/field.h"

static double height_or_zero(const ripple_field *field, const int16_t *heights, int32_t x,
                             int32_t y) {
    const bool inside = x >= 0 && x < field->columns && y >= 0 && y < field->rows;
    return inside ? heights[cell_index(field, x, y)] : 0;
}

static double height_at(const ripple_field *field, const int16_t *heights, double x, double y) {
    const double column = clamp_real(x - 0.5, -1, field->columns);
    const double row = clamp_real(y - 0.5, -1, field->rows);
    const int32_t left = (int32_t)floor(column);
    const int32_t top = (int32_t)floor(row);
    double along[2];
    for (int32_t i = 0; i < 2; i++) {
        const double first = height_or_zero(field, heights, left, top + i);
        const double second = height_or_zero(field, heights, left + 1, top + i);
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

/* Waves that are cut off short make a burst, so they fade over this many cells toward the ring. */
static const double FADE_CELLS = 4;

ripple_status ripple_field_copy(ripple_field *field, const ripple_field *source, float zoom) {
    if (field == source || !(zoom > 0) || !isfinite(zoom)) {
        return RIPPLE_BAD_ARGUMENT;
    }
    const double left = (source->columns - field->columns / (double)zoom) / 2;
    const double top = (source->rows - field->rows / (double)zoom) / 2;
    for (int32_t y = 1; y < field->rows - 1; y++) {
        const double fade_y = top > 0 ? min_int(y, field->rows - 1 - y) / FADE_CELLS : 1;
        for (int32_t x = 1; x < field->columns - 1; x++) {
            const double fade_x = left > 0 ? min_int(x, field->columns - 1 - x) / FADE_CELLS : 1;
            const double fade = clamp_real(fade_x, 0, 1) * clamp_real(fade_y, 0, 1);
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
    field->restless = STEPS_PER_LOOK;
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
