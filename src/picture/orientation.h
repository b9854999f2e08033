/* Turning stored pixels upright. */
#ifndef PICTURE_ORIENTATION_H
#define PICTURE_ORIENTATION_H

#include "common/bitmap.h"
#include "span.h"

/* What is done to the stored picture, in this order. All false leaves it as it is. */
typedef struct orientation {
    bool transposed, mirrored, flipped;
} orientation;

/* From the tag of Exif and TIFF, 1 to 8. Any other number means upright. */
orientation orientation_of_tag(uint32_t tag);
/* From Exif data, with or without JPEG's "Exif" before it. Unreadable data means upright. */
orientation orientation_of_exif(span exif);

static inline bool orientation_is_upright(orientation turn) {
    return !turn.transposed && !turn.mirrored && !turn.flipped;
}

static inline extent orientation_size(orientation turn, extent stored) {
    return turn.transposed ? (extent){stored.height, stored.width} : stored;
}

/* Copies whole stored rows, from row `top` on, to their places in the upright picture. */
void orientation_place(orientation turn, const ripple_image *rows, int32_t top,
                       const ripple_image *upright);
/* Replaces an owned bitmap by its upright self. A failure leaves it as it was. */
bool orientation_apply(orientation turn, ripple_image *picture, problem *why);

#endif
