/* Two rows are tinted at a time, and then paired. */
#include "core/look/bed.h"

texel_bed ripple_bed_create(water_look *look, int32_t reach) {
    const int32_t margin = reach + WIDEST_LOAD;
    /* An odd number of cache lines spreads rows over the cache's sets. */
    const int32_t stride = round_up(padded_width(look) + 2 * margin, 32) | 32;
    const size_t texels = (size_t)stride * (size_t)(look->height + 2 * margin);
    return (texel_bed){
        ripple_allocate_in(&look->memory, texels, sizeof(texel_pair[PAIRS_PER_TEXEL])), margin,
        stride, ripple_allocate_in(&look->memory, (size_t)stride * 2, PIXEL_BYTES)};
}

/* From `left` to `right`, which may lie in the margins. */
static void tint_row(uint32_t *out, const water_look *look, const uint32_t *row, int32_t left,
                     int32_t right) {
    const int32_t first = max_int(left, 0);
    look->kernels->tint_row((uint8_t *)(out + first), row + first,
                            min_int(right, look->width) - first, &look->tint);
    for (int32_t x = left; x < 0; x++) {
        out[x] = out[mirrored(x, look->width)];
    }
    for (int32_t x = look->width; x < right; x++) {
        out[x] = out[mirrored(x, look->width)];
    }
}

void ripple_lay_bed(const texel_bed *bed, const water_look *look, const uint32_t *pixels,
                    int32_t top, ripple_box changed) {
    if (box_is_empty(changed) || top >= look->height) {
        return;
    }
    /* A change near a side shows in the margin too, which is mirrored from the texels inside. */
    const int32_t margin = bed->margin;
    const bool at_left = changed.left < margin;
    const bool at_right = changed.right > look->width - margin;
    const bool is_narrow = look->width < 2 * margin;
    const int32_t from =
        at_left || is_narrow ? -margin : min_int(changed.left, look->width - margin);
    const int32_t to =
        at_right || is_narrow ? look->width + margin : max_int(changed.right, margin);
    int32_t held[2] = {-1, -1};
    for (int32_t y = top > 0 ? top : -margin; y < look->height + margin; y++) {
        const int32_t sources[2] = {top + mirrored(y - top, look->height - top),
                                    top + mirrored(y + 1 - top, look->height - top)};
        if (max_int(sources[0], sources[1]) < changed.top ||
            min_int(sources[0], sources[1]) >= changed.bottom) {
            continue;
        }
        const uint8_t *tinted[2];
        for (int32_t i = 0; i < 2; i++) {
            const ptrdiff_t slot = sources[i] & 1;
            uint32_t *const row = bed->tinted_rows + slot * bed->stride + margin;
            if (held[slot] != sources[i]) {
                held[slot] = sources[i];
                tint_row(row, look, pixels + pixel_index(look, 0, sources[i]), from, to);
            }
            tinted[i] = (const uint8_t *)(row + from);
        }
        look->kernels->pair_row(bed_at(bed, from, y), tinted[0], tinted[1], to - from);
    }
}
