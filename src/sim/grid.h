/* The shape of the grid of cells, for each view and look. */
#ifndef SIM_GRID_H
#define SIM_GRID_H

#include "settings/settings.h"

enum {
    CLASSIC_COLUMNS = 320,
    CLASSIC_ROWS = 200
};

typedef struct grid_shape {
    extent cells;
    double stage_cells; /* how many cells wide the whole stage is, cropped parts included */
} grid_shape;

/* The 3D grid is the 2D one grown to hold the whole stage, so ripples keep their places. */
grid_shape grid_for(const settings *all, double stage_aspect);
/* libripple's perspective for --tilt; 0 in any view that has none. */
double grid_perspective(const settings *all);
/* Half the pool's length along x and z, as x and y. The longer is 6. */
point pool_half_size(const settings *all, double stage_aspect);

#endif
