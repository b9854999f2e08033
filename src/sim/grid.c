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

double distance_between(point a, point b) {
    return sqrt((a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y));
}

point point_between(point from, point to, double share) {
    return (point){mixed(from.x, to.x, share), mixed(from.y, to.y, share)};
}

double distance_to_line(point at, point from, point to) {
    const point line = {to.x - from.x, to.y - from.y};
    const point away = {at.x - from.x, at.y - from.y};
    const double squared = line.x * line.x + line.y * line.y;
    const double along =
        squared > 0 ? clamped((away.x * line.x + away.y * line.y) / squared, 0, 1) : 0;
    const point miss = {away.x - along * line.x, away.y - along * line.y};
    return sqrt(miss.x * miss.x + miss.y * miss.y);
}

range reach_in_row(point from, point to, double radius, double y) {
    const double drop = to.y - from.y;
    const double a =
        mixed(from.x, to.x, drop != 0 ? clamped((y - radius - from.y) / drop, 0, 1) : 0);
    const double b =
        mixed(from.x, to.x, drop != 0 ? clamped((y + radius - from.y) / drop, 0, 1) : 1);
    return (range){fmin(a, b) - radius, fmax(a, b) + radius};
}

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
        flat.picture_cells};
}

point cover_share(double picture_aspect, double frame_aspect) {
    return (point){fmin(frame_aspect / picture_aspect, 1), fmin(picture_aspect / frame_aspect, 1)};
}

crop crop_covering(double picture_aspect, double frame_aspect) {
    return (crop){{0.5, 0.5}, cover_share(picture_aspect, frame_aspect)};
}

bool crop_is_plain(const settings *all) {
    return all->fit == FIT_COVER && all->focus.x == 0.5 && all->focus.y == 0.5 &&
           all->close_up.zoom == 0 && !settings_have_lake(all);
}

static double centre_on(double focus, double share) {
    return share < 1 ? clamped(focus, share / 2, 1 - share / 2) : 0.5;
}

crop crop_for(const settings *all, double picture_aspect, double frame_aspect) {
    const double tall = 1 + settings_extension(all);
    const close_up near = all->close_up;
    point share = cover_share(picture_aspect / tall, frame_aspect);
    if (all->fit == FIT_WHOLE || (all->fit == FIT_BARS && all->look == LOOK_WATER) ||
        near.zoom > 0) {
        const double scale = fmin(share.x, share.y) * fmax(near.zoom, 1);
        share = (point){share.x / scale, share.y / scale};
    }
    const point centre =
        near.zoom > 0 ? (point){0.5 + near.offset.x, 0.5 + near.offset.y}
                      : (point){centre_on(all->focus.x, share.x), centre_on(all->focus.y, share.y)};
    return (crop){{centre.x, centre.y * tall}, {share.x, share.y * tall}};
}

point crop_to_picture(crop shown, point in_frame) {
    return (point){shown.centre.x + (in_frame.x - 0.5) * shown.size.x,
                   shown.centre.y + (in_frame.y - 0.5) * shown.size.y};
}

point crop_to_frame(crop shown, point in_picture) {
    return (point){0.5 + (in_picture.x - shown.centre.x) * (1 / shown.size.x),
                   0.5 + (in_picture.y - shown.centre.y) * (1 / shown.size.y)};
}

point pool_half_size(const settings *all, double picture_aspect) {
    const double aspect =
        all->look == LOOK_CLASSIC ? 1 : clamped(picture_aspect, 1 / LONGEST_POOL, LONGEST_POOL);
    return (point){POOL_HALF_SIDE * fmin(aspect, 1), POOL_HALF_SIDE / fmax(aspect, 1)};
}

static extent cells_with(double aspect, double shorter, double longest) {
    const double stretch = fmax(aspect, 1 / aspect);
    const double longer = fmin(shorter * stretch, fmin(longest, RIPPLE_MAX_SIDE));
    const int32_t along = rounded(longer);
    const int32_t across = larger(rounded(longer / stretch), 1);
    return aspect >= 1 ? (extent){along, across} : (extent){across, along};
}

static grid_shape shape_of(extent cells, double picture_aspect) {
    return (grid_shape){cells, cells.width / cover_share(picture_aspect, aspect_of(cells)).x};
}

grid_shape grid_for(const settings *all, double picture_aspect) {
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
    const double aspect = settings_have_bars(all) ? picture_aspect : aspect_of(all->size);
    const grid_shape flat = shape_of(cells_with(aspect, all->detail, longest), picture_aspect);
    if (all->mode == MODE_2D) {
        return all->tilt > 0 ? tilted(flat, all) : flat;
    }
    const point half = pool_half_size(all, picture_aspect);
    const double shorter = clamped(fmin(flat.picture_cells, flat.picture_cells / picture_aspect),
                                   all->detail, all->detail * MOST_GROWTH);
    return shape_of(cells_with(half.x / half.y, shorter, longest), picture_aspect);
}

point grid_position(const settings *all, extent cells, point fractions) {
    ripple_perspective(grid_perspective(all), &fractions.x, &fractions.y);
    const bool cropped = all->mode == MODE_2D && all->look == LOOK_CLASSIC;
    const point shown =
        cropped ? cover_share(aspect_of(cells), aspect_of(all->size)) : (point){1, 1};
    return (point){(0.5 + (fractions.x - 0.5) * shown.x) * cells.width,
                   (0.5 + (fractions.y - 0.5) * shown.y) * cells.height};
}
