/* A cell's share follows from its distance to the nearest cell that shows any land. */
#include "core/pond/shore.h"

#include "core/field/field.h"
#include "core/look/box.h"

/* Sets the distances of the cells in a box that lie under the land in one row of pixels. */
static void mark_row(uint8_t *distances, ripple_box cells, const look *shared,
                     const stretch *across, int32_t y) {
    const stored_picture *const picture = &shared->picture;
    const uint8_t *const wetness = wetness_row(&shared->land, picture, y);
    const uint8_t *tile = tile_row(&shared->land, picture, y);
    for (int32_t left = 0; left < picture->width; left += TILE_PIXELS, tile++) {
        const int32_t right = min_int(left + TILE_PIXELS, picture->width);
        if (*tile == TILE_WATER || stretch_cell(across, left) >= cells.right ||
            stretch_cell(across, right - 1) < cells.left) {
            continue;
        }
        for (int32_t x = left; x < right; x++) {
            const int32_t cell = wetness[x] == 0 ? stretch_cell(across, x) : -1;
            if (cell >= cells.left && cell < cells.right) {
                distances[cell - cells.left] = 0;
            }
        }
    }
}

/* The rows of cells that a row of pixels stands for: far off, all between its two neighbours'. */
static ripple_box rows_under(const plane *flat, int32_t y) {
    const pixel_row *const rows = flat->pixel_rows;
    const int32_t own = rows[y].first_row + 1;
    return (ripple_box){0, min_int(rows[max_int(y - 1, 0)].first_row + 2, own), flat->columns,
                        max_int(rows[min_int(y + 1, flat->height - 1)].first_row, own) + 1};
}

static ripple_box cells_under(const plane *flat, ripple_box pixels) {
    ripple_box cells = {flat->columns, rows_under(flat, pixels.top).top, 0,
                        rows_under(flat, pixels.bottom - 1).bottom};
    for (int32_t row = cells.top; row < cells.bottom; row++) {
        const stretch across = ripple_stretch_of(flat, row, 1);
        cells.left = min_int(cells.left, stretch_cell(&across, pixels.left));
        cells.right = max_int(cells.right, stretch_cell(&across, pixels.right - 1) + 1);
    }
    return cells;
}

/* Leaves the distances of a box of cells in rows as wide as the box. */
static void find_distances(uint8_t *distances, const look *shared, const plane *flat,
                           ripple_box cells) {
    const ptrdiff_t width = cells.right - cells.left;
    memset(distances, UINT8_MAX, (size_t)(width * (cells.bottom - cells.top)));
    for (int32_t y = 0; y < flat->height; y++) {
        const ripple_box under = box_within(rows_under(flat, y), cells);
        for (int32_t row = under.top; row < under.bottom; row++) {
            const stretch across = ripple_stretch_of(flat, row, 1);
            mark_row(distances + (row - cells.top) * width, cells, shared, &across, y);
        }
    }
    ripple_spread_distances(distances, (int32_t)width, cells.bottom - cells.top);
}

void ripple_plan_shore(const shore_shares *shore, const look *shared, const plane *flat,
                       ripple_box changed) {
    /* A cell shapes the pixels of its neighbours, and a look-up reads one texel further. */
    const double unsafe_cells = 2 + (double)flat->columns / flat->width;
    const double ramp = clamp_real(flat->refraction, 0.5, 2) * REFRACTION_CELLS;
    int16_t shares[UINT8_MAX + 1];
    for (int32_t distance = 0; distance <= UINT8_MAX; distance++) {
        shares[distance] =
            (int16_t)(clamp_real((distance - unsafe_cells) / ramp, 0, 1) * INT16_MAX);
    }
    const int32_t reach = (int32_t)(unsafe_cells + ramp) + 1;
    const ripple_box all = {0, 0, flat->columns, flat->rows};
    const bool is_whole =
        changed.right - changed.left == flat->width && changed.bottom - changed.top == flat->height;
    const ripple_box written =
        is_whole ? all : box_within(box_grown(cells_under(flat, changed), reach), all);
    const ripple_box read = box_within(box_grown(written, reach), all);
    find_distances(shore->distances, shared, flat, read);
    for (ptrdiff_t y = written.top; y < written.bottom; y++) {
        const uint8_t *const distances =
            shore->distances + (y - read.top) * (read.right - read.left);
        for (ptrdiff_t x = written.left; x < written.right; x++) {
            shore->shares[y * flat->columns + x] = shares[distances[x - read.left]];
        }
    }
}
