/* Slopes level off toward land, so that no look-up reaches it and smears it into the water. */
#ifndef CORE_POND_SHORE_H
#define CORE_POND_SHORE_H

#include "core/pond/plane.h"

typedef struct shore_shares {
    int16_t *shares;    /* Q15, for each cell: how much of its slopes it keeps */
    uint8_t *distances; /* from each cell to land, while the shares are worked out */
} shore_shares;

/* Works out again the shares that depend on a box of the land's pixels. */
void ripple_plan_shore(const shore_shares *shore, const look *shared, const plane *flat,
                       ripple_box changed);

#endif
