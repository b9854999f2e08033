/* What spreads from patch to patch across their borders. Each array has one item a patch. */
#ifndef PHOTO_GRAPH_H
#define PHOTO_GRAPH_H

#include "patches.h"

enum {
    LONGEST_WAY = 9 /* a sum of partings past which more make no difference */
};

/* Sets each border's parting and bond, from its patches' looks and reflections. The rest of this
 * file needs them. */
void graph_weigh_borders(patchwork *patches);
/* Evens values out among neighbours that look alike. */
void graph_smooth(const patchwork *patches, int32_t rounds, float *values);
/* Gives each patch's least sum of partings on a way from any start, up to a limit. */
void graph_spread(const patchwork *patches, const bool *is_start, float limit, float *distances);
/* The division that best follows both the log odds of water and the partings. A border of one
 * patch's width, inside an even region, costs `stiffness` to cut. */
void graph_cut(const patchwork *patches, const float *odds, float stiffness, bool *is_water);

#endif
