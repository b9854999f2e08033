/* The portraits of a frame's figures, packed into one texture, and the shapes taken from them. */
#ifndef VIEW_POOL_ATLAS_H
#define VIEW_POOL_ATLAS_H

#include "gl/gpu.h"
#include "view/life/portraits.h"

enum {
    SILHOUETTE_SIDE = 32,
    SILHOUETTE_RIM = 3 /* empty cells on each side of the picture, for the blur */
};

typedef struct atlas_tile {
    uint64_t key;                                       /* of its portrait */
    ripple_box box;                                     /* texels */
    float silhouette[SILHOUETTE_SIDE][SILHOUETTE_SIDE]; /* blurred opacity, by row and column */
    float reach[MOST_JOINTS]; /* half the width of what shows within a joint of each, as a share of
                                 the picture's */
} atlas_tile;

/* Starts zeroed. */
typedef struct atlas {
    portraits *painted;
    int32_t rows; /* of the texture */
    atlas_tile tiles[MAX_BODIES];
    const atlas_tile *of_figure[MAX_BODIES];
} atlas;

/* Uploads the portraits that have changed or moved. */
bool atlas_update(atlas *self, gpu *card, const figure *figures, int32_t count,
                  double pixels_per_unit, problem *why);
void atlas_free(atlas *self);

/* From its picture's left edge to its right, in the pool's units. */
double figure_span(const figure *shown);

#endif
