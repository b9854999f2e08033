/* Along a row of pixels the distance is constant, so each row has one scale. */
#include "core/pond/plane.h"

#include "core/look/spline.h"

/* Where a pixel spans more cells than this, waves would flicker, so they fade out. */
static const double CROWDED_CELLS = 1.1;
static const double MOST_SHIFT = 255; /* pixels: what a row's refraction can hold */
/* Cells of this many pixels, in a picture with a side this long, show no more detail when every
 * pixel is shaded than when every other one is. */
static const double BROAD_CELL = 4;
static const int32_t BROAD_SIDE = 900;

void ripple_perspective(double perspective, double *x, double *y) {
    const double nearness = 1 + perspective * (2 * *y - 1);
    *x = 0.5 + (*x - 0.5) * (1 - perspective) / nearness;
    *y = *y * (1 + perspective) / nearness;
}

double ripple_cells_per_pixel(const plane *flat, double row) {
    const double p = flat->perspective;
    const double depth = clamp_real(row / flat->rows, 0, 1);
    return (1 - 2 * p * depth / (1 + p)) * flat->columns / flat->width;
}

stretch ripple_stretch_of(const plane *flat, int32_t row, int32_t spacing) {
    const double rate = ripple_cells_per_pixel(flat, row + 0.5);
    return stretch_from((flat->columns - rate * (flat->width - 1)) / 2, rate * spacing,
                        flat->columns);
}

cell_pixels ripple_cell_pixels(const plane *flat, double down) {
    const double p = flat->perspective;
    const double nearness = 1 + p * (2 * down - 1);
    ripple_perspective(p, &(double){0}, &down);
    return (cell_pixels){down * flat->rows,
                         (double)flat->width / flat->columns * nearness / (1 - p),
                         (double)flat->height / flat->rows * nearness * nearness / (1 - p * p)};
}

double ripple_shown_share(const plane *flat, double samples) {
    const double crowding = clamp_real(samples * CROWDED_CELLS, 0, 1);
    return flat->perspective > 0 ? crowding * crowding : 1;
}

int32_t ripple_plane_reach(const plane *flat) {
    const double furthest = MOST_STRENGTH * REFRACTION_CELLS * flat->width / flat->columns;
    return (int32_t)fmin(furthest + 1, MOST_SHIFT);
}

void ripple_plan_plane(plane *flat) {
    const cell_pixels smallest = ripple_cell_pixels(flat, 0);
    const bool is_broad = fmin(smallest.width, smallest.height) >= BROAD_CELL &&
                          min_int(flat->width, flat->height) >= BROAD_SIDE;
    flat->spacing = is_broad ? 2 : 1;
    const int32_t reach = ripple_plane_reach(flat);
    for (int32_t y = 0; y < flat->height; y++) {
        const cell_pixels cell = ripple_cell_pixels(flat, (y + 0.5) / flat->height);
        pixel_row *const row = &flat->pixel_rows[y];
        row->first_row =
            spline_weights(cell.row, ripple_shown_share(flat, cell.height), row->weights);
        for (int32_t axis = 0; axis < 2; axis++) {
            const double pixels =
                flat->refraction * REFRACTION_CELLS * (axis ? cell.height : cell.width);
            row->refraction[axis] =
                (int16_t)round_int(fmin(pixels, reach) * SUBPIXELS * 32768 / SLOPE_ONE);
        }
    }
}
