/* Which parts of a picture are water. */
#ifndef SIM_MASK_H
#define SIM_MASK_H

#include "common/bitmap.h"

/* One byte a pixel, row after row: 0 is shore and 255 is water. A zeroed mask is all water. */
typedef struct mask {
    uint8_t *levels;
    extent size;
} mask;

static const double CHANGE_MARGIN = 3; /* pixels around a change, for what averages over it */

/* The levels are left undefined. */
bool mask_create(mask *made, extent size, problem *why);
bool mask_create_filled(mask *made, extent size, uint8_t level, problem *why);
/* A part of a mask at another size, or a plain copy at its own. */
bool mask_resized(const mask *levels, crop shown, extent size, mask *made, problem *why);
/* From a picture's brightness, with or without mask_snapped. */
bool mask_of_picture(const ripple_image *picture, bool snaps, mask *made, problem *why);
void mask_free(mask *levels);
/* The level at a point, averaged over a box about it. Both are in fractions of the mask. */
uint8_t mask_level(const mask *levels, point at, point box);
/* Fills a part of a frame's worth of levels. Beyond the mask its edge goes on. */
void mask_cover_part(const mask *levels, crop shown, extent frame, ripple_box part, uint8_t *out);

static inline void mask_cover(const mask *levels, crop shown, extent frame, uint8_t *out) {
    mask_cover_part(levels, shown, frame, (ripple_box){0, 0, frame.width, frame.height}, out);
}

static inline size_t mask_bytes(const mask *levels) {
    return (size_t)levels->size.width * (size_t)levels->size.height;
}

/* Levels near black or white count as it, since JPEG leaves specks around every edge. */
static inline uint8_t mask_snapped(int32_t level) {
    const int32_t slack = 40;
    return (uint8_t)(level <= slack ? 0 : (level >= UINT8_MAX - slack ? UINT8_MAX : level));
}

/* Snaps every level as loading does, so that saved land comes back the same. */
static inline void mask_snap(const mask *levels) {
    for (size_t i = 0; i < mask_bytes(levels); i++) {
        levels->levels[i] = mask_snapped(levels->levels[i]);
    }
}

#endif
