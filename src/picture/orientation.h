/* Turning stored pixels upright. An orientation is the tag of Exif and TIFF, 1 to 8, or 0 for none.
 */
#ifndef PICTURE_ORIENTATION_H
#define PICTURE_ORIENTATION_H

#include "common/bitmap.h"
#include "span.h"

enum {
    ORIENTATION_UPRIGHT = 1
};

/* From Exif data, with or without JPEG's "Exif" before it. Unreadable data has none. */
uint32_t orientation_of_exif(span exif);
extent orientation_size(uint32_t orientation, extent stored);
/* Copies whole stored rows, from row `top` on, to their places in the upright picture. */
void orientation_place(uint32_t orientation, const ripple_image *rows, int32_t top,
                       const ripple_image *upright);
/* Replaces an owned bitmap by its upright self. A failure leaves it as it was. */
bool orientation_apply(uint32_t orientation, ripple_image *picture, problem *why);

#endif
