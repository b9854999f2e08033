/* Finds what is too thin to have patches of its own: reeds, posts, masts and rails. */
#ifndef PHOTO_STALKS_H
#define PHOTO_STALKS_H

#include "sim/mask.h"
#include "study.h"

enum {
    STALK_PLANES = 3
};

/* Makes land of the stalks in a mask's water. `wet` is 0 for the cells that are land already. */
void stalks_spare(const ripple_image *picture, const study *photo, const float *wet,
                  float spare[STALK_PLANES][MOST_CELLS], const mask *drawn);

#endif
