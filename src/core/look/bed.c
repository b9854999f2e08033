/* Two rows are tinted at a time, and then paired. */
#include "core/look/bed.h"

#include "core/look/box.h"
#include "core/memory.h"

enum {
    WIDEST_LOAD = 4 /* texels that a look-up may read past its own */
};

bool ripple_bed_create(bed *made, const stored_picture *picture, int32_t reach) {
    made->margin = reach + WIDEST_LOAD;
    /* An odd number of cache lines spreads rows over the cache's sets. */
    made->stride = round_up(padded_width(picture) + 2 * made->margin, 32) | 32;
    made->pairs =
        ripple_allocate((size_t)made->stride * (size_t)(picture->height + 2 * made->margin),
                        PAIRS_PER_TEXEL * sizeof *made->pairs);
    made->tinted_rows = ripple_allocate((size_t)made->stride * 2, sizeof *made->tinted_rows);
    return made->pairs && made->tinted_rows;
}

void ripple_bed_destroy(bed *laid) {
    ripple_release(laid->pairs);
    ripple_release(laid->tinted_rows);
}

/* Tints the picture's row y from `left` to `right`, which may lie in the margins. */
static void tint_row(uint32_t *out, const stored_picture *picture, const optics *tint, int32_t y,
                     int32_t left, int32_t right) {
    const int32_t first = max_int(left, 0);
    picture->kernels->calm_span((uint8_t *)(out + first), picture_at(picture, first, y),
                                min_int(right, picture->width) - first, tint);
    for (int32_t x = left; x < 0; x++) {
        out[x] = out[mirrored(x, picture->width)];
    }
    for (int32_t x = picture->width; x < right; x++) {
        out[x] = out[mirrored(x, picture->width)];
    }
}

void ripple_lay_bed(const bed *laid, const stored_picture *picture, const optics *tint, int32_t top,
                    ripple_box changed) {
    if (box_is_empty(changed) || top >= picture->height) {
        return;
    }
    /* A change near a side shows in the margin too, which is mirrored from the texels inside. */
    const int32_t margin = laid->margin;
    const bool at_left = changed.left < margin;
    const bool at_right = changed.right > picture->width - margin;
    const bool is_narrow = picture->width < 2 * margin;
    const int32_t from =
        at_left || is_narrow ? -margin : min_int(changed.left, picture->width - margin);
    const int32_t to =
        at_right || is_narrow ? picture->width + margin : max_int(changed.right, margin);
    int32_t held[2] = {-1, -1};
    for (int32_t y = top > 0 ? top : -margin; y < picture->height + margin; y++) {
        const int32_t sources[2] = {top + mirrored(y - top, picture->height - top),
                                    top + mirrored(y + 1 - top, picture->height - top)};
        if (max_int(sources[0], sources[1]) < changed.top ||
            min_int(sources[0], sources[1]) >= changed.bottom) {
            continue;
        }
        const uint8_t *tinted[2];
        for (int32_t i = 0; i < 2; i++) {
            const ptrdiff_t slot = sources[i] & 1;
            uint32_t *const row = laid->tinted_rows + slot * laid->stride + margin;
            if (held[slot] != sources[i]) {
                held[slot] = sources[i];
                tint_row(row, picture, tint, sources[i], from, to);
            }
            tinted[i] = (const uint8_t *)(row + from);
        }
        picture->kernels->pair_row(bed_at(laid, from, y), tinted[0], tinted[1], to - from);
    }
}
