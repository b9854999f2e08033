/* Land, and the other pixels that show the picture itself. The land's edge is a box blur of its
 * mask. It softens into the water only, so that land stays exactly the picture. */
#include "core/look/look.h"

/* Adds a row to the sums down a box's columns, or with a sign of -1 takes it away. */
static void add_row(int32_t *restrict sums, const uint8_t *restrict row, ripple_box box,
                    int32_t sign) {
    for (int32_t x = box.left; x < box.right; x++) {
        sums[x] += sign * row[x];
    }
}

/* Slides a window along the columns' sums. */
static void soften_row(const water_look *look, const uint8_t *mask, ripple_box box, bool widens,
                       uint8_t *restrict out) {
    const int32_t *const sums = look->edge_sums;
    const int32_t radius = look->edge_radius;
    const int32_t area = (2 * radius + 1) * (2 * radius + 1);
    int32_t sum = 0;
    for (int32_t x = box.left - radius; x < box.left + radius; x++) {
        sum += sums[clamp_int(x, 0, look->width - 1)];
    }
    for (int32_t x = box.left; x < box.right; x++) {
        sum += sums[min_int(x + radius, look->width - 1)];
        out[x] = mask[x];
        if (mask[x] > 0 && sum < area * UINT8_MAX) {
            const int32_t soft = clamp_int(2 * ((sum + area / 2) / area) - mask[x], 0, mask[x]);
            out[x] = (uint8_t)(widens ? max_int(2 * soft - UINT8_MAX, 0) : soft);
        }
        sum -= sums[max_int(x - radius, 0)];
    }
}

static tile_kind kind_of(const uint8_t *wetness, int32_t count) {
    uint8_t all = UINT8_MAX;
    uint8_t any = 0;
    for (int32_t x = 0; x < count; x++) {
        all &= wetness[x];
        any |= wetness[x];
    }
    return all == UINT8_MAX ? TILE_WATER : (any ? TILE_MIXED : TILE_LAND);
}

void ripple_read_land(water_look *look, const uint8_t *mask, ptrdiff_t pitch, ripple_box box,
                      bool widens) {
    const int32_t last_row = look->height - 1;
    const int32_t radius = look->edge_radius;
    const ripple_box changed = box_within(box_grown(box, radius), whole_picture(look));
    const ripple_box read = box_within(box_grown(changed, radius), whole_picture(look));
    memset(look->edge_sums, 0, (size_t)look->width * sizeof *look->edge_sums);
    for (int32_t y = changed.top - radius; y < changed.top + radius; y++) {
        add_row(look->edge_sums, mask + clamp_int(y, 0, last_row) * pitch, read, 1);
    }
    for (int32_t y = changed.top; y < changed.bottom; y++) {
        uint8_t *const wetness = look->wetness + pixel_index(look, 0, y);
        add_row(look->edge_sums, mask + min_int(y + radius, last_row) * pitch, read, 1);
        soften_row(look, mask + y * pitch, changed, widens, wetness);
        add_row(look->edge_sums, mask + max_int(y - radius, 0) * pitch, read, -1);
        for (int32_t x = changed.left & -TILE_PIXELS; x < changed.right; x += TILE_PIXELS) {
            *tile_at(look, x, y) =
                (uint8_t)kind_of(wetness + x, min_int(TILE_PIXELS, look->width - x));
        }
    }
    look->changed_land = box_union(look->changed_land, changed);
}

ripple_box ripple_wet_box(const water_look *look, int32_t top, int32_t bottom) {
    ripple_box wet = {0};
    for (int32_t y = top; y < bottom; y++) {
        ripple_box row = {0, y, padded_width(look), y + 1};
        while (row.left < row.right && is_all_land(look, row.left, y)) {
            row.left += TILE_PIXELS;
        }
        while (row.left < row.right && is_all_land(look, row.right - TILE_PIXELS, y)) {
            row.right -= TILE_PIXELS;
        }
        wet = box_union(wet, row);
    }
    return box_within(wet, whole_picture(look));
}

void ripple_draw_calm(const water_look *look, int32_t y, int32_t left, int32_t right,
                      const water_tint *tint) {
    look->kernels->tint_row(target_at(look, left, y), look->picture + pixel_index(look, left, y),
                            right - left, tint);
}

void ripple_draw_land(const water_look *look, int32_t y, int32_t left, int32_t right) {
    const uint8_t *tile = tile_at(look, left, y);
    for (int32_t x = left; look->has_land && x < right; x += TILE_PIXELS, tile++) {
        const int32_t end = min_int(x + TILE_PIXELS, right);
        const ptrdiff_t first = pixel_index(look, x, y);
        if (*tile == TILE_LAND && !look->skips_still_parts) {
            ripple_draw_calm(look, y, x, end, &UNTINTED);
        } else if (*tile == TILE_MIXED) {
            look->kernels->shore_row(target_at(look, x, y), look->picture + first,
                                     look->wetness + first, end - x);
        }
    }
}

void ripple_finish_pixels(const water_look *look, int32_t y, int32_t left, int32_t right) {
    if (look->kind != RIPPLE_PIXELS_BGRX) {
        look->kernels->finish_row(target_at(look, left, y),
                                  look->picture + pixel_index(look, left, y), right - left,
                                  is_red_first(look->kind));
    }
}
