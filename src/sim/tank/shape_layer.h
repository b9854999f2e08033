/* Slabs, prisms and lenses as pixels. They lie over painted shallows, and over each other in the
 * order of their list. */
#ifndef SIM_TANK_SHAPE_LAYER_H
#define SIM_TANK_SHAPE_LAYER_H

#include "apparatus.h"
#include "sim/mask.h"

/* A zeroed one has no shapes. Its owner frees `depth`. */
typedef struct shape_layer {
    piece items[SHAPE_KINDS * MAX_SHAPES], shown[SHAPE_KINDS * MAX_SHAPES];
    int32_t count, shown_count;
    mask depth;          /* the shallows with the shapes that are shown, while there are any */
    double stage_aspect; /* when they were painted */
    bool unpainted;      /* `depth` is out of date */
} shape_layer;

/* Takes the shapes from among the pieces. */
void shape_layer_set(shape_layer *self, const apparatus *pieces);
/* `shallows` has this size, or is zeroed. Widens `changed`, across and down in fractions, to hold
 * the shapes that have changed. */
bool shape_layer_paint(shape_layer *self, const mask *shallows, extent size, double stage_aspect,
                       range changed[2], problem *why);

#endif
