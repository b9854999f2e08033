/* Both pictures are fitted to the view once, and mixed for each frame. */
#include "fade.h"

#include "common/numbers.h"
#include "picture/scale.h"
#include "sim/projection.h"

enum {
    LONGEST_IN_3D = 768 /* pixels: the pool's floor is uploaded again for each change */
};

extent moving_picture_size(const settings *all, extent whole) {
    if (settings_show_pool(all)) {
        return scale_within(whole, LONGEST_IN_3D);
    }
    const int32_t longest = larger(all->size.width, all->size.height);
    return crop_is_plain(all) ? all->size : scale_within(whole, 2 * longest);
}

bool fade_begin(fade *self, const ripple_image *shown, const settings *all, int64_t time,
                int64_t length, problem *why) {
    ripple_image old = {0}; /* a copy, since `shown` may be this fade's own `mixed` */
    const bool kept =
        scale_to_cover(shown, moving_picture_size(all, bitmap_size(shown)), &old, why);
    fade_end(self);
    *self = (fade){.old = old, .began = time, .length = length};
    if (!kept) {
        fade_end(self);
    }
    return kept;
}

void fade_end(fade *self) {
    bitmap_free(&self->old);
    bitmap_free(&self->from);
    bitmap_free(&self->to);
    bitmap_free(&self->mixed);
}

void fade_retarget(fade *self) {
    bitmap_free(&self->to);
}

static bool fit(const ripple_image *picture, extent size, ripple_image *fitted, problem *why) {
    return same_extent(bitmap_size(fitted), size) || scale_to_cover(picture, size, fitted, why);
}

bool fade_mix(fade *self, const ripple_image *next, const settings *all, int64_t time,
              problem *why) {
    const extent size = moving_picture_size(all, bitmap_size(next));
    if (!fit(&self->old, size, &self->from, why) || !fit(next, size, &self->to, why) ||
        !bitmap_resize(&self->mixed, size, why)) {
        return false;
    }
    const int32_t weight =
        rounded(eased((double)(time - self->began) / (double)self->length) * 128);
    const uint8_t *restrict const from = self->from.pixels;
    const uint8_t *restrict const to = self->to.pixels;
    uint8_t *restrict const out = self->mixed.pixels;
    const ptrdiff_t bytes = self->mixed.pitch * size.height;
    for (ptrdiff_t i = 0; i < bytes; i++) {
        out[i] = (uint8_t)(from[i] + ((int16_t)((to[i] - from[i]) * weight) >> 7));
    }
    return true;
}
