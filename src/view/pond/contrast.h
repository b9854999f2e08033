/* The heights themselves, for a projector: crests are white, troughs black and land blue. */
#ifndef VIEW_POND_CONTRAST_H
#define VIEW_POND_CONTRAST_H

#include "view/swings.h"
#include "workers.h"

/* A zeroed one is empty. */
typedef struct contrast {
    ripple_image ground; /* what a crest shows; its alpha is how wet it is */
    int64_t shores_laid;
    swings heights;
} contrast;

bool contrast_draw(contrast *look, const world *sim, const ripple_image *target, workers *threads,
                   problem *why);
void contrast_free(contrast *look);

#endif
