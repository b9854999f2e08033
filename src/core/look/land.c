/* The edge is a box blur of the mask. It softens into the water only, so that land stays exactly
 * the picture. */
#include "core/look/land.h"

#include "core/look/box.h"
#include "core/memory.h"

bool ripple_land_create(land *made, const stored_picture *picture) {
    const size_t height = (size_t)picture->height;
    *made = (land){.wetness = ripple_allocate((size_t)picture->width, height),
                   .tiles = ripple_allocate((size_t)padded_width(picture) / TILE_PIXELS, height),
                   .sums = ripple_allocate((size_t)picture->width, sizeof *made->sums)};
    if (!made->wetness || !made->tiles || !made->sums) {
        ripple_land_destroy(made);
    }
    return made->wetness != NULL;
}

void ripple_land_destroy(land *dry) {
    ripple_release(dry->wetness);
    ripple_release(dry->tiles);
    ripple_release(dry->sums);
    *dry = (land){0};
}

/* Adds a row to the sums down a box's columns, or with a sign of -1 takes it away. */
static void add_row(int32_t *restrict sums, const uint8_t *restrict row, ripple_box box,
                    int32_t sign) {
    for (int32_t x = box.left; x < box.right; x++) {
        sums[x] += sign * row[x];
    }
}

/* Slides a window along the columns' sums. */
static void soften_row(const land *dry, int32_t width, const uint8_t *mask, ripple_box box,
                       uint8_t *restrict out) {
    const int32_t *const sums = dry->sums;
    const int32_t radius = dry->radius;
    const int32_t area = (2 * radius + 1) * (2 * radius + 1);
    int32_t sum = 0;
    for (int32_t x = box.left - radius; x < box.left + radius; x++) {
        sum += sums[clamp_int(x, 0, width - 1)];
    }
    for (int32_t x = box.left; x < box.right; x++) {
        sum += sums[min_int(x + radius, width - 1)];
        out[x] = mask[x];
        if (mask[x] > 0 && sum < area * UINT8_MAX) {
            const int32_t soft = clamp_int(2 * ((sum + area / 2) / area) - mask[x], 0, mask[x]);
            out[x] = (uint8_t)(dry->is_widened ? max_int(2 * soft - UINT8_MAX, 0) : soft);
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

ripple_box ripple_read_land(const land *dry, const stored_picture *picture, const uint8_t *mask,
                            ptrdiff_t pitch, ripple_box box) {
    const int32_t last_row = picture->height - 1;
    const ripple_box changed = box_within(box_grown(box, dry->radius), whole_picture(picture));
    const ripple_box read = box_within(box_grown(changed, dry->radius), whole_picture(picture));
    memset(dry->sums, 0, (size_t)picture->width * sizeof *dry->sums);
    for (int32_t y = changed.top - dry->radius; y < changed.top + dry->radius; y++) {
        add_row(dry->sums, mask + clamp_int(y, 0, last_row) * pitch, read, 1);
    }
    for (int32_t y = changed.top; y < changed.bottom; y++) {
        uint8_t *const wetness = wetness_row(dry, picture, y);
        add_row(dry->sums, mask + min_int(y + dry->radius, last_row) * pitch, read, 1);
        soften_row(dry, picture->width, mask + y * pitch, changed, wetness);
        add_row(dry->sums, mask + max_int(y - dry->radius, 0) * pitch, read, -1);
        for (int32_t x = changed.left & -TILE_PIXELS; x < changed.right; x += TILE_PIXELS) {
            tile_row(dry, picture, y)[x / TILE_PIXELS] =
                (uint8_t)kind_of(wetness + x, min_int(TILE_PIXELS, picture->width - x));
        }
    }
    return changed;
}

void ripple_draw_land(const land *dry, const stored_picture *picture, uint8_t *out, int32_t y) {
    if (!dry->wetness) {
        return;
    }
    const uint8_t *tile = tile_row(dry, picture, y);
    for (int32_t x = 0; x < picture->width; x += TILE_PIXELS, tile++) {
        uint8_t *const pixels = out + (ptrdiff_t)x * PIXEL_BYTES;
        const int32_t count = min_int(TILE_PIXELS, picture->width - x);
        if (*tile == TILE_LAND) {
            picture->kernels->calm_span(pixels, picture_at(picture, x, y), count, &UNTINTED);
        } else if (*tile == TILE_MIXED) {
            picture->kernels->shore_span(pixels, picture_at(picture, x, y),
                                         wetness_row(dry, picture, y) + x, count);
        }
    }
}
