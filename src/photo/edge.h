/* From a photo's patches of water to a mask of its pixels. */
#ifndef PHOTO_EDGE_H
#define PHOTO_EDGE_H

#include "sim/mask.h"
#include "survey.h"

/* For each cell, a straight fit of "is water" to the colour of the cells around it. */
typedef struct edge_fit {
    float slopes[TONES][MOST_CELLS];
    float base[MOST_CELLS];
    float products[TONES * (TONES + 1) / 2 + TONES][MOST_CELLS]; /* working space */
} edge_fit;

/* `wet` has 1 for each cell of water and 0 for land. This moves its edge onto the picture's. */
void edge_settle(const survey *cells, edge_fit *fit, float *wet);
/* Fills a mask of the picture's size. */
void edge_draw(const ripple_image *picture, const survey *cells, const float *wet, edge_fit *fit,
               const mask *drawn);

#endif
