/* Where each row of pixels lies on the field, flat or in perspective. Rows of cells are blended
 * by a quadratic B-spline, which has no creases. */
#include "core/pond/water.h"

/* Where a pixel spans more cells than this, waves would flicker, so they fade out. */
static const double CROWDED_CELLS = 1.1;

void ripple_perspective(double perspective, double *x, double *y) {
    const double nearness = 1 + perspective * (2 * *y - 1);
    *x = 0.5 + (*x - 0.5) * (1 - perspective) / nearness;
    *y = *y * (1 + perspective) / nearness;
}

double ripple_cells_per_pixel(const ripple_water *water, double row) {
    const double p = water->perspective;
    const double depth = clamp_real(row / water->cells.rows, 0, 1);
    return (1 - 2 * p * depth / (1 + p)) * water->cells.columns / water->width;
}

stretch ripple_stretch_of(const ripple_water *water, int32_t row) {
    const double columns = water->cells.columns;
    const double rate = ripple_cells_per_pixel(water, row + 0.5);
    const double one = (double)(INT64_C(1) << 32);
    return (stretch){(int64_t)((columns - rate * (water->width - 1)) / 2 * one),
                     (int64_t)(rate * one), water->cells.columns};
}

cell_pixels ripple_cell_pixels(const ripple_water *water, double down) {
    const double p = water->perspective;
    const double flat_cell = (double)water->width / water->cells.columns;
    const double nearness = 1 + p * (2 * down - 1);
    ripple_perspective(p, &(double){0}, &down);
    return (cell_pixels){down * water->cells.rows, flat_cell * nearness / (1 - p),
                         (double)water->height / water->cells.rows * nearness * nearness /
                             (1 - p * p)};
}

double ripple_shown_share(const ripple_water *water, double samples) {
    const double crowding = clamp_real(samples * CROWDED_CELLS, 0, 1);
    return water->perspective > 0 ? crowding * crowding : 1;
}

int32_t ripple_spline_weights(double position, double share, int16_t weights[TAPS]) {
    const double past = position - floor(position);
    const double whole[TAPS] = {(1 - past) * (1 - past) / 2, 0.5 + past * (1 - past),
                                past * past / 2};
    for (int32_t tap = 0; tap < TAPS; tap++) {
        weights[tap] = (int16_t)round_int(whole[tap] * share * 32768);
    }
    return (int32_t)floor(position) - 1;
}

void ripple_plan_rows(ripple_water *water) {
    for (int32_t y = 0; y < water->height; y++) {
        const cell_pixels cell = ripple_cell_pixels(water, (y + 0.5) / water->height);
        pixel_row *const row = &water->rows[y];
        row->first_row =
            ripple_spline_weights(cell.row, ripple_shown_share(water, cell.height), row->weights);
        for (int32_t axis = 0; axis < 2; axis++) {
            const double pixels =
                water->refraction * REFRACTION_CELLS * (axis ? cell.height : cell.width);
            row->refraction[axis] =
                (int16_t)round_int(clamp_real(pixels, 0, water->margin - MARGIN_SPARE) * SUBPIXELS *
                                   32768 / SLOPE_ONE);
        }
    }
}
