/* What the user has drawn on a photo to say where its water is. */
#ifndef PHOTO_SWIPE_H
#define PHOTO_SWIPE_H

#include "common/geometry.h"

/* Ends are fractions of the picture. A curved swipe is several, end to end. */
typedef struct swipe {
    point from, to;
    bool is_water;
} swipe;

#endif
