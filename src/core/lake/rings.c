/* Three rows of cells are blended into one, which is then spread to the pixels. */
#include "core/lake/rings.h"

#include "core/field/field.h"
#include "core/look/spline.h"

/* Rows of cells in a row of pixels. */
static const double HIDDEN_CELLS = 4.8;
static const double SHOWN_CELLS = 1.6;
static const double LEAST_SHOWN = 0.6; /* or far rings would be a flat blot */
/* Of a rough patch's slopes the eye sees mostly those that face it: this share of their height. */
static const double FACING_SHARE = 0.7;

enum {
    MARGIN_CELLS = 8 /* beside those in view, for the rows around and the spline */
};

typedef struct cell_range {
    int32_t first, count;
} cell_range;

/* The view narrows to nothing at the eye's feet. */
static cell_range in_view(const ripple_field *field, int32_t row, int32_t margin) {
    const int32_t first =
        max_int((row - MARGIN_CELLS) * field->columns / field->rows / 2 - margin, 0);
    return (cell_range){first, field->columns - 2 * first};
}

static bool is_calm(const ripple_field *field, int32_t first_row, int32_t last_row) {
    for (int32_t row = max_int(first_row, 0); row <= min_int(last_row, field->rows - 1); row++) {
        const cell_range seen = in_view(field, row, MARGIN_CELLS);
        const size_t first = cell_index(field, seen.first, row);
        if (!is_level(field->now + first, (size_t)seen.count) ||
            !is_level(field->before + first, (size_t)seen.count)) {
            return false;
        }
    }
    return true;
}

static const float *hold_heights(const kernel_table *kernels, ring_rows *own,
                                 const field_moment *moment, int32_t row) {
    const ripple_field *const field = moment->field;
    const int32_t slot = row % TAPS;
    if (own->held_heights[slot] != row) {
        own->held_heights[slot] = row;
        ripple_blend_heights(field, kernels, moment->blend, row,
                             in_view(field, row - 1, MARGIN_CELLS + 1).first, own->heights[slot]);
    }
    return own->heights[slot];
}

static int16_t *const *hold_slopes(const kernel_table *kernels, ring_rows *own,
                                   const field_moment *moment, int32_t wanted) {
    const int32_t row = clamp_int(wanted, 1, moment->field->rows - 2);
    int16_t *const *const slopes = own->slopes[row % TAPS];
    if (own->held_slopes[row % TAPS] != row) {
        own->held_slopes[row % TAPS] = row;
        const cell_range seen = in_view(moment->field, row, MARGIN_CELLS);
        const float *heights[TAPS];
        int16_t *out[CHANNELS];
        for (int32_t i = 0; i < TAPS; i++) {
            heights[i] = hold_heights(kernels, own, moment, row - 1 + i) + seen.first;
            out[i] = slopes[i] + seen.first;
        }
        kernels->slope_row(out, heights, seen.count);
    }
    return slopes;
}

/* The field's row at a height of the picture, in pixels. */
static double cell_row_at(const lake_view *view, double y) {
    double down = y / view->shared->picture.height;
    ripple_lake_point(view->horizon, &(double){0}, &down);
    return down * view->shared->rows;
}

void ripple_lake_ring_row(const lake_view *view, ring_rows *own, const field_moment *moment,
                          int32_t y, int16_t *const out[2]) {
    const stored_picture *const picture = &view->shared->picture;
    const kernel_table *const kernels = picture->kernels;
    const ripple_field *const field = moment->field;
    const double position = cell_row_at(view, y + 0.5);
    const double crowding = 2 * (cell_row_at(view, y + 1) - position);
    const double shown =
        clamp_real((HIDDEN_CELLS - crowding) / (HIDDEN_CELLS - SHOWN_CELLS), LEAST_SHOWN, 1);
    ring_mix mix = {.rough = (float)((1 - shown) * FACING_SHARE)};
    const int32_t middle = spline_weights(position, shown, mix.weights) + 1;
    if (field->columns < TAPS || field->rows < TAPS || field->restless == 0 ||
        is_calm(field, middle - 2, middle + 2)) {
        memset(out[0], 0, (size_t)padded_width(picture) * sizeof(int16_t));
        memset(out[1], 0, (size_t)padded_width(picture) * sizeof(int16_t));
        return;
    }
    const cell_range seen = in_view(field, middle, MARGIN_CELLS / 2);
    for (int32_t tap = 0; tap < TAPS; tap++) {
        int16_t *const *const slopes = hold_slopes(kernels, own, moment, middle + tap - 1);
        for (channel which = 0; which < CHANNELS; which++) {
            mix.rows[which][tap] = slopes[which] + seen.first;
        }
    }
    int16_t *const *const mixed = own->mixed;
    kernels->mix_row(mixed[0] + seen.first, mixed[1] + seen.first, &mix, seen.count);
    const double rate = (1 - position / field->rows) * field->columns / picture->width;
    const stretch across =
        stretch_from((field->columns - rate * (picture->width - 1)) / 2, rate, field->columns);
    kernels->spread_rows(out, (const int16_t *const[2]){mixed[0], mixed[1]}, 2, &across,
                         padded_width(picture));
}
