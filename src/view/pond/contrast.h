/* High contrast in 2D, for a projector: crests are white, troughs black and land blue. */
#ifndef VIEW_POND_CONTRAST_H
#define VIEW_POND_CONTRAST_H

#include "sim/ground.h"
#include "view/displacement.h"
#include "workers.h"

/* A zeroed one is empty. */
typedef struct contrast {
    ripple_image ground; /* the colours under a full crest; alpha is 0 on land */
    ground_cover land, depths;
    displacement heights;
} contrast;

bool contrast_draw(contrast *look, const world *sim, const ripple_image *target, workers *threads,
                   problem *why);
void contrast_free(contrast *look);

#endif
