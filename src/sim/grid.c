/* Square cells, with --detail of them along the shorter side of the view. */
#include "grid.h"

#include "common/numbers.h"
#include "core/exact.h"

static const double POOL_HALF_SIDE = 6;
static const double LONGEST_POOL = 3; /* times its width; a longer picture is cropped */
static const double MOST_GROWTH = 2;  /* of the shorter side, from 2D to 3D */
/* A sliver of a view gets fewer cells across, rather than a grid of any length. */
static const double LONGEST_GRID = 16; /* times --detail */

static const double MOST_PERSPECTIVE = 0.5;
static const double MOST_TILTED_CELLS = 3.4; /* times the flat grid's; beyond it cells grow */

/* A lake's grid is mostly far water, where cells are small. Both are along the longer side. */
static const double LAKE_CELLS = 7; /* times --detail */
static const double MOST_LAKE_CELLS = 3456;
static const double FOCAL_LENGTH = 0.7; /* in that side, as on a phone's main camera */

double grid_perspective(const settings *all) {
    const bool tilts = all->mode == MODE_2D && all->look == LOOK_WATER && !settings_have_lake(all);
    /* As a float, which is what the library is given. */
    return tilts ? (float)(MOST_PERSPECTIVE * sine_of_turns(all->tilt / 360)) : 0;
}

/* A ring in the middle of the view is flattened by the cosine of the tilt. */
static grid_shape tilted(grid_shape flat, const settings *all) {
    const double p = grid_perspective(all);
    const point growth = {1 / (1 - p), 1 / ((1 - p * p) * sine_of_turns(all->tilt / 360 + 0.25))};
    const point wanted = {flat.cells.width * growth.x, flat.cells.height * growth.y};
    const double scale = fmin(fmin(sqrt(MOST_TILTED_CELLS / (growth.x * growth.y)), 1),
                              RIPPLE_MAX_SIDE / fmax(wanted.x, wanted.y));
    return (grid_shape){
        {larger(rounded(wanted.x * scale), 1), larger(rounded(wanted.y * scale), 1)},
        flat.stage_cells};
}

point pool_half_size(const settings *all, double stage_aspect) {
    const double aspect =
        all->look == LOOK_CLASSIC ? 1 : clamped(stage_aspect, 1 / LONGEST_POOL, LONGEST_POOL);
    return (point){POOL_HALF_SIDE * fmin(aspect, 1), POOL_HALF_SIDE / fmax(aspect, 1)};
}

static extent cells_with(double aspect, double shorter, double longest) {
    const double stretch = fmax(aspect, 1 / aspect);
    const double longer = fmin(shorter * stretch, fmin(longest, RIPPLE_MAX_SIDE));
    const int32_t along = rounded(longer);
    const int32_t across = larger(rounded(longer / stretch), 1);
    return aspect >= 1 ? (extent){along, across} : (extent){across, along};
}

static grid_shape shape_of(extent cells, double stage_aspect) {
    return (grid_shape){cells, cells.width / cover_share(stage_aspect, aspect_of(cells)).x};
}

grid_shape grid_for(const settings *all, double stage_aspect) {
    if (all->look == LOOK_CLASSIC) {
        const int32_t rows = all->mode == MODE_3D ? CLASSIC_COLUMNS : CLASSIC_ROWS;
        return (grid_shape){{CLASSIC_COLUMNS, rows}, CLASSIC_COLUMNS};
    }
    if (settings_show_lake(all)) {
        const double along = fmin(all->detail * LAKE_CELLS, MOST_LAKE_CELLS);
        const int32_t columns = larger(rounded(along * fmin(aspect_of(all->size), 1)), 1);
        return (grid_shape){{columns, rounded(along * FOCAL_LENGTH)}, columns};
    }
    const double longest = all->detail * LONGEST_GRID;
    const double aspect = settings_have_bars(all) ? stage_aspect : aspect_of(all->size);
    const grid_shape flat = shape_of(cells_with(aspect, all->detail, longest), stage_aspect);
    if (all->mode == MODE_2D) {
        return all->tilt > 0 ? tilted(flat, all) : flat;
    }
    const point half = pool_half_size(all, stage_aspect);
    const double shorter = clamped(fmin(flat.stage_cells, flat.stage_cells / stage_aspect),
                                   all->detail, all->detail * MOST_GROWTH);
    return shape_of(cells_with(half.x / half.y, shorter, longest), stage_aspect);
}
