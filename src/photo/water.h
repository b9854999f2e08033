/* Finds which pixels of a photo are water, by itself or from a few swipes. */
#ifndef PHOTO_WATER_H
#define PHOTO_WATER_H

#include "sim/mask.h"
#include "swipe.h"

#include <stddef.h>

typedef struct photo_water {
    /* Of the picture's size, and the caller's to free; zeroed if no water was found. Land is
     * exactly 0 and open water exactly 255, with levels between only at the edge. */
    mask levels;
    /* The water's far horizon, from -1 to 0.99 of the height. No water lies above it. Negative when
     * the water has no horizon in the picture, as a fall, a stream seen from near, or surf from
     * above. */
    double waterline;
} photo_water;

/* Without a swipe of water it may find none; with one it finds some, unless that swipe misses the
 * picture or a later one covers it. Where swipes cross, the later wins. It takes any picture from
 * 1x1 up, on any thread, gives the same bytes on every machine, and fails only for want of memory.
 */
bool water_find(const ripple_image *picture, const swipe *swipes, size_t count, photo_water *found,
                problem *why);

#endif
