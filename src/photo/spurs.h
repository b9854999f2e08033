/* Keeps still what is too thin for a patch to hold: a rail, a rope or the tip of a wing. */
#ifndef PHOTO_SPURS_H
#define PHOTO_SPURS_H

#include "study.h"

enum {
    SPUR_PLANES = 4
};

/* `wet` has 1 for each cell of water and 0 for land. This makes land of the spurs, except in a
 * patch that has been swiped as water. */
void spurs_find(const survey *cells, const study *photo, float spare[SPUR_PLANES][MOST_CELLS],
                float *wet);

#endif
