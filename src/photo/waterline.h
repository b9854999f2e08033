/* Finds the far edge of the water in a photo: the far shore of a lake, or the horizon of a sea. */
#ifndef PHOTO_WATERLINE_H
#define PHOTO_WATERLINE_H

#include <ripple/base.h>

#include <stdbool.h>

typedef struct waterline {
    double height; /* a fraction of the picture's, from the top: 0.1 to 0.9, in steps of 0.001 */
    bool is_sure;  /* false unless one line stands out, and then height is only a guess */
    double
        score; /* about 0.15 for the best line of a dry photo, and 0.35 or more for a clear shore */
    double mirror; /* -1 to 1: how well the shapes below the line mirror those above */
} waterline;

/* Takes a few milliseconds at any size from 1x1, never fails, and is the same on every machine. */
waterline waterline_of(const ripple_image *picture);

#endif
