/* One number for each node of a small grid, on which a current is worked out. */
#ifndef SIM_FLOW_GRID_H
#define SIM_FLOW_GRID_H

#include "common/geometry.h"
#include "common/numbers.h"

enum {
    MOST_GRID_SIDE = 512
};

/* Row after row, with no gap. A copy shares the numbers. */
typedef struct grid {
    float *at;
    extent size;
} grid;

typedef struct vector_grid {
    grid x, y; /* right and down */
} vector_grid;

/* Starts as zeros. A grid is small, so this cannot fail. */
grid grid_create(extent size);
grid grid_copy(grid source);
void grid_free(grid *self);
void vector_grid_free(vector_grid *self);

static inline int32_t grid_count(grid self) {
    return self.size.width * self.size.height;
}

/* Rises gently from 0 to 1 as a number crosses a range. */
static inline double eased_over(range span, double number) {
    return eased((number - span.low) * (1 / (span.high - span.low)));
}

/* The rows from `top` down, sharing their numbers. */
grid grid_below(grid whole, int32_t top);
/* Two passes of a mean over a square that reaches `radius` nodes each way, to the nearest one. */
void grid_blur(grid self, double radius);
/* The same, with each node counting by its weight. `blurred` is the weights after grid_blur with
 * the same radius. Where no weight is within reach, a node fades to `otherwise`, or to 0 if that is
 * zeroed. */
void grid_blur_weighted(grid self, grid weights, grid blurred, double radius, grid otherwise);
/* Fills the dips that are under three nodes wide. */
void grid_fill_dips(grid self);

#endif
