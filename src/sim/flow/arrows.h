/* What the user asks of a current, spread over the whole stage. */
#ifndef SIM_FLOW_ARROWS_H
#define SIM_FLOW_ARROWS_H

#include "grid.h"
#include "sim/tank/apparatus.h"

typedef struct arrows {
    double degrees; /* for all the water, clockwise from the top; or negative */
    struct {
        point from, to; /* fractions of the stage */
    } items[MAX_ARROWS];
    int32_t count;
} arrows;

/* An arrow of no length points nowhere, and is left out. */
arrows arrows_of(const apparatus *pieces, double degrees);
bool same_arrows(const arrows *a, const arrows *b);

/* Where one arrow, or `degrees`, has a say. */
typedef struct arrow_zone {
    point heading; /* of length 1 */
    grid share;    /* at each node, the shares of all the zones add up to 1 */
} arrow_zone;

typedef struct arrow_zones {
    arrow_zone items[MAX_ARROWS + 1];
    int32_t count;
} arrow_zones;

/* Fills the grids, which are zeroed and stretched over the stage. A heading has a length of 1, or
 * less between arrows that oppose each other. A pace of 1 is that of `degrees`. The caller frees
 * each zone's grid. */
arrow_zones arrows_spread(const arrows *all, double stage_aspect, vector_grid headings, grid paces);

#endif
