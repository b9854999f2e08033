/* Where each row of pixels lies on the field, flat or in perspective. Rows of cells are blended
 * by a quadratic B-spline, which has no creases. */
#include "water.h"

/* Where a pixel spans more cells than this, waves would flicker, so they fade out. */
static const double CROWDED_CELLS = 1.1;

void ripple_perspective(double perspective, double *x, double *y) {
    const double nearness = 1 + perspective * (2 * *y - 1);
    *x = 0.5 + (*x - 0.5) * (1 - perspective) / nearness;
    *y = *y * (1 + perspective) / nearness;
}

stretch ripple_stretch_of(const ripple_water *water, int32_t row) {
    const double p = water->perspective;
    const double columns = water->cells.columns;
    const double depth = clamp_real((row + 0.5) / water->cells.rows, 0, 1);
    const double rate = (1 - 2 * p * depth / (1 + p)) * columns / water->width;
    const double one = (double)(INT64_C(1) << 32);
    return (stretch){(int64_t)((columns - rate * (water->width - 1)) / 2 * one),
                     (int64_t)(rate * one), water->cells.columns};
}

void ripple_plan_rows(ripple_water *water) {
    const double p = water->perspective;
    const double flat_cell = (double)water->width / water->cells.columns; /* pixels */
    for (int32_t y = 0; y < water->height; y++) {
        double across = 0;
        double down = (y + 0.5) / water->height;
        const double nearness = 1 + p * (2 * down - 1);
        ripple_perspective(p, &across, &down);
        const double position = down * water->cells.rows;
        const double cell_width = flat_cell * nearness / (1 - p);
        const double cell_height =
            (double)water->height / water->cells.rows * nearness * nearness / (1 - p * p);
        const double crowding = clamp_real(cell_height * CROWDED_CELLS, 0, 1);
        const double shown = p > 0 ? crowding * crowding : 1;
        const double past = position - (int32_t)position;
        const double weights[TAPS] = {(1 - past) * (1 - past) / 2, 0.5 + past * (1 - past),
                                      past * past / 2};
        pixel_row *const row = &water->rows[y];
        row->first_row = (int32_t)position - 1;
        for (int32_t tap = 0; tap < TAPS; tap++) {
            row->weights[tap] = (int16_t)round_int(weights[tap] * shown * 32768);
        }
        for (int32_t axis = 0; axis < 2; axis++) {
            const double pixels =
                water->refraction * REFRACTION_CELLS * (axis ? cell_height : cell_width);
            row->refraction[axis] =
                (int16_t)round_int(clamp_real(pixels, 0, water->margin - MARGIN_SPARE) * SUBPIXELS *
                                   32768 / SLOPE_ONE);
        }
    }
}
