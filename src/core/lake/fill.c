/* Land is filled along each row, and then down and up each column wherever that is nearer. */
#include "core/lake/fill.h"

enum {
    UNFILLED = INT16_MAX
};

typedef struct filled_row {
    uint32_t *pixels;
    int16_t *distances;
    const uint8_t *wetness;
} filled_row;

static filled_row row_of(const land_fill *fill, const water_look *look, uint32_t *image,
                         int32_t y) {
    const ptrdiff_t first = pixel_index(look, 0, y);
    return (filled_row){image + first, fill->distances + first, look->wetness + first};
}

/* From the last pixel of some water. Narrow water is mirrored to and fro. */
static void fill_from_shore(filled_row row, int32_t width, ripple_box box, int32_t shore,
                            int32_t way, int32_t reach) {
    int32_t from = shore;
    int32_t back = -way;
    for (int32_t x = shore + way, distance = 1;
         distance <= reach && x >= 0 && x < width && !row.wetness[x]; x += way, distance++) {
        if (x >= box.left && x < box.right && distance < row.distances[x]) {
            row.pixels[x] = row.pixels[from];
            row.distances[x] = (int16_t)distance;
        }
        if (from + back >= 0 && from + back < width && row.wetness[from + back]) {
            from += back;
        } else {
            back = -back;
        }
    }
}

static void fill_along(filled_row row, const water_look *look, ripple_box box, int32_t y,
                       int32_t reach) {
    for (int32_t x = box.left; x < box.right; x++) {
        row.distances[x] = row.wetness[x] ? 0 : UNFILLED;
    }
    const int32_t end = min_int(box.right + reach, look->width);
    for (int32_t x = max_int(box.left - reach, 1); x < end; x++) {
        if ((row.wetness[x] == 0) != (row.wetness[x - 1] == 0)) {
            const bool ends_land = row.wetness[x];
            fill_from_shore(row, look->width, box, ends_land ? x : x - 1, ends_land ? -1 : 1,
                            reach);
        } else if (x % TILE_PIXELS == 0 && *tile_at(look, x, y) != TILE_MIXED) {
            x += TILE_PIXELS - 1;
        }
    }
}

/* The row before this one lies `way` rows behind it. */
static void fill_onward(const land_fill *fill, const water_look *look, uint32_t *image,
                        ripple_box box, int32_t y, int32_t way, int32_t reach) {
    const filled_row row = row_of(fill, look, image, y);
    const int16_t *const before = row_of(fill, look, image, y - way).distances;
    for (int32_t x = box.left; x < box.right; x++) {
        if (before[x] + 1 >= row.distances[x] || before[x] >= 2 * reach) {
            fill->shores[x] = (int16_t)y;
            continue;
        }
        const int32_t shore = fill->shores[x];
        const ptrdiff_t mirrored =
            pixel_index(look, x, clamp_int(2 * shore + way - y, box.top, box.bottom - 1));
        row.pixels[x] =
            image[fill->distances[mirrored] == UNFILLED ? pixel_index(look, x, shore) : mirrored];
        row.distances[x] = (int16_t)(before[x] + 1);
    }
}

void ripple_fill_land(const land_fill *fill, const water_look *look, uint32_t *image,
                      ripple_box box, int32_t reach) {
    for (int32_t y = box.top; y < box.bottom; y++) {
        fill_along(row_of(fill, look, image, y), look, box, y, reach);
    }
    for (int32_t way = 1; way >= -1; way -= 2) {
        const int32_t first = way > 0 ? box.top : box.bottom - 1;
        for (int32_t x = box.left; x < box.right; x++) {
            fill->shores[x] = (int16_t)first;
        }
        for (int32_t y = first + way; y >= box.top && y < box.bottom; y += way) {
            fill_onward(fill, look, image, box, y, way, reach);
        }
    }
}
