/* Levels are averaged over boxes, so that a mask of any size fits a frame of any other. */
#include "mask.h"

#include "common/numbers.h"

#include <stdlib.h>
#include <string.h>

enum {
    RUN_PIXELS = 32
};

bool mask_create(mask *made, extent size, problem *why) {
    *made = (mask){malloc((size_t)size.width * (size_t)size.height), size};
    return made->levels || FAIL_NO_MEMORY(why);
}

bool mask_create_filled(mask *made, extent size, uint8_t level, problem *why) {
    return mask_create(made, size, why) && memset(made->levels, level, mask_bytes(made));
}

bool mask_resized(const mask *levels, crop shown, extent size, mask *made, problem *why) {
    if (!mask_create(made, size, why)) {
        return false;
    }
    if (same_extent(levels->size, size)) {
        memcpy(made->levels, levels->levels, mask_bytes(levels));
    } else {
        mask_cover(levels, shown, size, made->levels);
    }
    return true;
}

bool mask_of_picture(const ripple_image *picture, bool snaps, mask *made, problem *why) {
    if (!mask_create(made, bitmap_size(picture), why)) {
        return false;
    }
    uint8_t *level = made->levels;
    for (int32_t y = 0; y < picture->height; y++) {
        for (int32_t x = 0; x < picture->width; x++) {
            const uint8_t *const pixel = bitmap_at(picture, x, y);
            const uint8_t grey = (uint8_t)((pixel[0] + 5 * pixel[1] + 2 * pixel[2]) / 8);
            *level++ = snaps ? mask_snapped(grey) : grey;
        }
    }
    return true;
}

void mask_free(mask *levels) {
    free(levels->levels);
    *levels = (mask){0};
}

/* A box at least one pixel wide, so that a small mask is enlarged smoothly. */
static range window_on(double centre, double share, int32_t pixels) {
    const double half = clamped(share * pixels, 1, pixels) / 2;
    const double middle = clamped(centre * pixels, half, pixels - half);
    return (range){middle - half, middle + half};
}

static double overlap(range window, int32_t pixel) {
    return (window.high < pixel + 1 ? window.high : pixel + 1) -
           (window.low > pixel ? window.low : pixel);
}

uint8_t mask_level(const mask *levels, point at, point box) {
    const range across = window_on(at.x, box.x, levels->size.width);
    const range down = window_on(at.y, box.y, levels->size.height);
    double sum = 0;
    for (int32_t y = (int32_t)down.low; y < down.high && y < levels->size.height; y++) {
        const uint8_t *const row = levels->levels + (ptrdiff_t)y * levels->size.width;
        for (int32_t x = (int32_t)across.low; x < across.high && x < levels->size.width; x++) {
            sum += row[x] * overlap(across, x) * overlap(down, y);
        }
    }
    return (uint8_t)(sum / ((across.high - across.low) * (down.high - down.low)) + 0.5);
}

static bool is_even(const mask *levels, range across, range down) {
    const uint8_t first =
        levels->levels[(ptrdiff_t)down.low * levels->size.width + (ptrdiff_t)across.low];
    const int32_t right = smaller((int32_t)ceil(across.high), levels->size.width);
    uint8_t differences = 0;
    for (int32_t y = (int32_t)down.low; y < down.high && y < levels->size.height; y++) {
        const uint8_t *const row = levels->levels + (ptrdiff_t)y * levels->size.width;
        for (int32_t x = (int32_t)across.low; x < right; x++) {
            differences |= row[x] ^ first;
        }
    }
    return differences == 0;
}

void mask_cover_part(const mask *levels, crop shown, extent frame, ripple_box part, uint8_t *out) {
    const point box = {shown.size.x / frame.width, shown.size.y / frame.height};
    const double left = (2 * shown.centre.x - shown.size.x + box.x) / 2;
    for (int32_t y = part.top; y < part.bottom; y++) {
        uint8_t *const row = out + (ptrdiff_t)y * frame.width;
        const double down = (2 * shown.centre.y - shown.size.y) / 2 + (y + 0.5) * box.y;
        /* Most of a mask is all water or all shore, so it goes in runs. */
        for (int32_t x = part.left, end; x < part.right; x = end) {
            end = smaller(x + RUN_PIXELS, part.right);
            const range across = {
                window_on(left + x * box.x, box.x, levels->size.width).low,
                window_on(left + (end - 1) * box.x, box.x, levels->size.width).high};
            const bool even = is_even(levels, across, window_on(down, box.y, levels->size.height));
            const int32_t alike = even ? end - x : 1;
            for (int32_t i = x; i < end; i += alike) {
                memset(row + i, mask_level(levels, (point){left + i * box.x, down}, box),
                       (size_t)alike);
            }
        }
    }
}
