/* Finds what is too thin to have patches of its own: reeds, posts, masts and rails. */
#ifndef PHOTO_STALKS_H
#define PHOTO_STALKS_H

#include "study.h"

enum {
    STALK_PLANES = 3
};

/* `wet` has 1 for each cell of water. Those of stalks become 0. */
void stalks_spare(const survey *cells, const study *photo, float spare[STALK_PLANES][MOST_CELLS],
                  float *wet);

#endif
