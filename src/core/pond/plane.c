/* Along a row of pixels the distance is constant, so each row has one scale. */
#include "core/pond/plane.h"

static const double REFRACTION_CELLS = 2.8; /* the steepest slope's shift, at a strength of 1 */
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

double ripple_cells_per_pixel(const water_look *look, double row) {
    const double p = look->options[RIPPLE_WATER_PERSPECTIVE];
    const double depth = clamp_real(row / look->rows, 0, 1);
    return (1 - 2 * p * depth / (1 + p)) * look->columns / look->width;
}

stretch ripple_stretch_of(const water_look *look, int32_t row, int32_t spacing) {
    const double rate = ripple_cells_per_pixel(look, row + 0.5);
    return stretch_from((look->columns - rate * (look->width - 1)) / 2, rate * spacing,
                        look->columns);
}

cell_pixels ripple_cell_pixels(const water_look *look, double down) {
    const double p = look->options[RIPPLE_WATER_PERSPECTIVE];
    const double nearness = 1 + p * (2 * down - 1);
    ripple_perspective(p, &(double){0}, &down);
    return (cell_pixels){down * look->rows,
                         (double)look->width / look->columns * nearness / (1 - p),
                         (double)look->height / look->rows * nearness * nearness / (1 - p * p)};
}

double ripple_shown_share(const water_look *look, double samples) {
    const double crowding = clamp_real(samples * CROWDED_CELLS, 0, 1);
    return look->options[RIPPLE_WATER_PERSPECTIVE] > 0 ? crowding * crowding : 1;
}

pond_plane ripple_plane_create(water_look *look) {
    const size_t cells = (size_t)look->columns * (size_t)look->rows;
    const double furthest = MOST_STRENGTH * REFRACTION_CELLS * look->width / look->columns;
    return (pond_plane){
        .reach = (int32_t)fmin(furthest + 1, MOST_SHIFT),
        .pixel_rows = ripple_allocate_in(&look->memory, (size_t)look->height, sizeof(pixel_row)),
        .shore_shares = ripple_allocate_in(&look->memory, cells, sizeof(int16_t)),
        .distances = ripple_allocate_in(&look->memory, cells, 1)};
}

static void plan_rows(pond_plane *plane, const water_look *look) {
    const cell_pixels smallest = ripple_cell_pixels(look, 0);
    const bool is_broad = fmin(smallest.width, smallest.height) >= BROAD_CELL &&
                          min_int(look->width, look->height) >= BROAD_SIDE;
    plane->spacing = is_broad ? 2 : 1;
    const double shift = look->options[RIPPLE_WATER_REFRACTION] * REFRACTION_CELLS;
    for (int32_t y = 0; y < look->height; y++) {
        const cell_pixels cell = ripple_cell_pixels(look, (y + 0.5) / look->height);
        pixel_row *const row = &plane->pixel_rows[y];
        row->first_row =
            spline_weights(cell.row, ripple_shown_share(look, cell.height), row->weights);
        spline_weights(cell.row, 1, row->whole_weights);
        row->refraction[0] = to_q15(fmin(shift * cell.width, plane->reach) * SUBPIXELS / SLOPE_ONE);
        row->refraction[1] =
            to_q15(fmin(shift * cell.height, plane->reach) * SUBPIXELS / SLOPE_ONE);
    }
}

/* The rows of cells that a row of pixels stands for: far off, all between its two neighbours'. */
static ripple_box rows_under(const pond_plane *plane, const water_look *look, int32_t y) {
    const pixel_row *const rows = plane->pixel_rows;
    const int32_t own = rows[y].first_row + 1;
    return (ripple_box){0, min_int(rows[max_int(y - 1, 0)].first_row + 2, own), look->columns,
                        max_int(rows[min_int(y + 1, look->height - 1)].first_row, own) + 1};
}

static ripple_box cells_under(const pond_plane *plane, const water_look *look, ripple_box pixels) {
    ripple_box cells = {look->columns, rows_under(plane, look, pixels.top).top, 0,
                        rows_under(plane, look, pixels.bottom - 1).bottom};
    for (int32_t row = cells.top; row < cells.bottom; row++) {
        const stretch across = ripple_stretch_of(look, row, 1);
        cells.left = min_int(cells.left, stretch_cell(&across, pixels.left));
        cells.right = max_int(cells.right, stretch_cell(&across, pixels.right - 1) + 1);
    }
    return cells;
}

/* Zeroes the distances of a box's cells in one row, where they lie under land in one of pixels. */
static void mark_land(uint8_t *distances, ripple_box cells, int32_t row, const water_look *look,
                      int32_t y) {
    const stretch across = ripple_stretch_of(look, row, 1);
    const uint8_t *const wetness = look->wetness + pixel_index(look, 0, y);
    for (int32_t left = 0; left < look->width; left += TILE_PIXELS) {
        const int32_t right = min_int(left + TILE_PIXELS, look->width);
        if (*tile_at(look, left, y) == TILE_WATER || stretch_cell(&across, left) >= cells.right ||
            stretch_cell(&across, right - 1) < cells.left) {
            continue;
        }
        for (int32_t x = left; x < right; x++) {
            const int32_t cell = wetness[x] == 0 ? stretch_cell(&across, x) : -1;
            if (cell >= cells.left && cell < cells.right) {
                distances[cell - cells.left] = 0;
            }
        }
    }
}

/* Each cell's share follows from its distance to the nearest cell that shows any land. */
static void plan_shore(const pond_plane *plane, const water_look *look, ripple_box changed_cells) {
    /* A cell shapes the pixels of its neighbours, and a look-up reads one texel further. */
    const double unsafe_cells = 2 + (double)look->columns / look->width;
    const double ramp = fmax(look->options[RIPPLE_WATER_REFRACTION], 0.5) * REFRACTION_CELLS;
    int16_t shares[UINT8_MAX + 1];
    for (int32_t distance = 0; distance <= UINT8_MAX; distance++) {
        shares[distance] = to_q15(fmax(distance - unsafe_cells, 0) / ramp);
    }
    const int32_t reach = (int32_t)(unsafe_cells + ramp) + 1;
    const ripple_box all = {0, 0, look->columns, look->rows};
    const ripple_box written = box_within(box_grown(changed_cells, reach), all);
    const ripple_box read = box_within(box_grown(written, reach), all);
    const ptrdiff_t width = read.right - read.left;
    memset(plane->distances, UINT8_MAX, (size_t)(width * (read.bottom - read.top)));
    for (int32_t y = 0; y < look->height; y++) {
        const ripple_box under = box_within(rows_under(plane, look, y), read);
        for (int32_t row = under.top; row < under.bottom; row++) {
            mark_land(plane->distances + (row - read.top) * width, read, row, look, y);
        }
    }
    ripple_spread_distances(plane->distances, (int32_t)width, read.bottom - read.top);
    for (ptrdiff_t y = written.top; y < written.bottom; y++) {
        const uint8_t *const distances = plane->distances + (y - read.top) * width;
        for (ptrdiff_t x = written.left; x < written.right; x++) {
            plane->shore_shares[y * look->columns + x] = shares[distances[x - read.left]];
        }
    }
}

void ripple_update_plane(pond_plane *plane, const water_look *look) {
    const bool is_new = look->changed_options[RIPPLE_WATER_PERSPECTIVE] ||
                        look->changed_options[RIPPLE_WATER_REFRACTION];
    if (is_new) {
        plan_rows(plane, look);
    }
    const ripple_box land = is_new ? whole_picture(look) : look->changed_land;
    if (look->has_land && !box_is_empty(land)) {
        /* In perspective, some cells lie under no pixel. */
        const bool is_whole =
            land.right - land.left == look->width && land.bottom - land.top == look->height;
        plan_shore(plane, look,
                   is_whole ? (ripple_box){0, 0, look->columns, look->rows}
                            : cells_under(plane, look, land));
    }
}
