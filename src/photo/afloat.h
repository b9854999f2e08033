/* Gives back to the water the image of what floats or stands in it: a boat, a bird or a post. */
#ifndef PHOTO_AFLOAT_H
#define PHOTO_AFLOAT_H

#include "sim/mask.h"
#include "survey.h"
#include "swipe.h"

enum {
    AFLOAT_PLANES = 7
};

/* Makes water of the land in a mask that is plainly the image of the land just above it. An image
 * that a swipe of land crosses is let be. */
void afloat_free_images(const survey *cells, const swipe *swipes, size_t count,
                        float spare[AFLOAT_PLANES][MOST_CELLS], const mask *drawn);

#endif
