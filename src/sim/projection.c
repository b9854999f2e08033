/* Chooses the grid of cells and the crops. A point then goes to the frame, and from there to the
 * space that was asked for. */
#include "projection.h"

#include "common/numbers.h"
#include "core/exact.h"

static const crop WHOLE = {{0.5, 0.5}, {1, 1}};
/* Tilted water's horizon is 0.5 / perspective above the frame's middle. Points are kept below it.
 */
static const double FURTHEST_UP = 0.45;
static const double FURTHEST_DOWN = 1000; /* frames below a lake's horizon that are searched */

static const double POOL_HALF_SIDE = 6;
static const double LONGEST_POOL = 3; /* times its width; a longer picture is cropped */
static const double MOST_GROWTH = 2;  /* of the grid's shorter side, from 2D to 3D */
/* A very thin view gets fewer cells across, so that its grid has a bounded length. */
static const double LONGEST_GRID = 16; /* times --detail */

static const double MOST_PERSPECTIVE = 0.5;
static const double MOST_TILTED_CELLS = 3.4; /* times the flat grid's; beyond it cells grow */

/* A lake's grid is mostly far water, where cells are small. These are along the frame's longer
 * side. */
static const double LAKE_CELLS = 7; /* times --detail */
static const double MOST_LAKE_CELLS = 3456;
static const double FOCAL_LENGTH = 0.7; /* in that side, as on a phone's main camera */

static extent cells_with(double aspect, double shorter, double longest) {
    const double stretch = fmax(aspect, 1 / aspect);
    const double longer = fmin(shorter * stretch, fmin(longest, RIPPLE_MAX_SIDE));
    const int32_t along = rounded(longer);
    const int32_t across = larger(rounded(longer / stretch), 1);
    return aspect >= 1 ? (extent){along, across} : (extent){across, along};
}

/* Square cells, with this many along the shorter side. */
static void fit_flat_grid(projection *map, const settings *all, double aspect, double shorter) {
    map->cells = cells_with(aspect, shorter, all->detail * LONGEST_GRID);
    map->stage_cells = map->cells.width / cover_share(map->stage_aspect, aspect_of(map->cells)).x;
}

/* A ring in the middle of the view is flattened by the cosine of the tilt. */
static void tilt_grid(projection *map, double degrees) {
    /* As a float, which is what the library is given. */
    const double p = map->perspective = (float)(MOST_PERSPECTIVE * sine_of_turns(degrees / 360));
    const point growth = {1 / (1 - p), 1 / ((1 - p * p) * sine_of_turns(degrees / 360 + 0.25))};
    const point wanted = {map->cells.width * growth.x, map->cells.height * growth.y};
    const double scale = fmin(fmin(sqrt(MOST_TILTED_CELLS / (growth.x * growth.y)), 1),
                              RIPPLE_MAX_SIDE / fmax(wanted.x, wanted.y));
    map->cells =
        (extent){larger(rounded(wanted.x * scale), 1), larger(rounded(wanted.y * scale), 1)};
}

static void fit_grid(projection *map, const settings *all) {
    if (all->look == LOOK_CLASSIC) {
        map->cells =
            (extent){CLASSIC_COLUMNS, all->mode == MODE_3D ? CLASSIC_COLUMNS : CLASSIC_ROWS};
        map->stage_cells = CLASSIC_COLUMNS;
        return;
    }
    if (map->is_lake) {
        const double along = fmin(all->detail * LAKE_CELLS, MOST_LAKE_CELLS);
        const double aspect = aspect_of(all->size) * map->view.size.y / map->view.size.x;
        map->cells =
            (extent){larger(rounded(along * fmin(aspect, 1)), 1), rounded(along * FOCAL_LENGTH)};
        map->stage_cells = map->cells.width;
        return;
    }
    fit_flat_grid(map, all, settings_have_bars(all) ? map->stage_aspect : aspect_of(all->size),
                  all->detail);
    if (all->mode == MODE_3D) {
        /* The 2D grid grows to hold the whole stage, so that ripples keep their places. */
        const double shorter = fmin(map->stage_cells, map->stage_cells / map->stage_aspect);
        fit_flat_grid(map, all, map->pool_half.x / map->pool_half.y,
                      clamped(shorter, all->detail, all->detail * MOST_GROWTH));
    } else if (all->tilt > 0) {
        tilt_grid(map, all->tilt);
    }
}

static bool has_water_shape(const settings *all) {
    return all->water_shape.width > 0 && all->water_shape.height > 0 && all->look == LOOK_WATER;
}

bool crop_is_plain(const settings *all) {
    const bool is_cut = has_water_shape(all) && aspect_of(all->water_shape) != aspect_of(all->size);
    return !is_cut && all->fit == FIT_COVER && all->focus.x == 0.5 && all->focus.y == 0.5 &&
           all->close_up.zoom == 0 && !settings_have_lake(all);
}

static double centre_on(double focus, double share) {
    return share < 1 ? clamped(focus, share / 2, 1 - share / 2) : 0.5;
}

crop crop_for(const settings *all, double stage_aspect, double frame_aspect) {
    const double tall = 1 + settings_extension(all);
    const close_up near = all->close_up;
    point share = cover_share(stage_aspect / tall, frame_aspect);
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

/* The whole pixels of a side that lie between two fractions of it, as fractions. At least one. */
static range pixels_between(double low, double high, int32_t side) {
    const double first = round(clamped(low * side, 0, side - 1));
    return (range){first / side, round(clamped(high * side, first + 1, side)) / side};
}

/* A lake is only where its picture is, with any water added below. A mirror that reached past the
 * picture's edge would tear it. */
static crop lake_view(const projection *map, const settings *all) {
    const crop shown = crop_for(all, map->stage_aspect, aspect_of(all->size));
    const crop under = crop_covering(map->picture_aspect, map->stage_aspect);
    const point first = crop_to_frame(under, (point){0, 0});
    point last = crop_to_frame(under, (point){1, 1});
    last.y = fmax(last.y, 1 + settings_extension(all));
    const point low = crop_to_frame(shown, first);
    const point high = crop_to_frame(shown, last);
    const range across = pixels_between(low.x, high.x, all->size.width);
    const range down = pixels_between(low.y, high.y, all->size.height);
    const point size = {across.high - across.low, down.high - down.low};
    return (crop){{(0.5 - across.low) / size.x, (0.5 - down.low) / size.y},
                  {1 / size.x, 1 / size.y}};
}

static void fit_frame(projection *map, const settings *all) {
    const double view_aspect = aspect_of(all->size);
    const double grid_aspect = aspect_of(map->cells);
    map->stage = WHOLE;
    if (settings_show_pool(all)) {
        map->stage = crop_covering(map->stage_aspect, grid_aspect);
    } else if (all->look == LOOK_CLASSIC) {
        map->view = crop_covering(grid_aspect, view_aspect);
        map->stage = crop_for(all, map->stage_aspect, grid_aspect);
    } else if (settings_have_bars(all)) {
        map->view = crop_for(all, map->stage_aspect, view_aspect);
    } else {
        const crop shown = crop_for(all, map->stage_aspect, view_aspect);
        map->stage = (crop){crop_to_picture(shown, crop_to_frame(map->view, WHOLE.centre)),
                            {shown.size.x / map->view.size.x, shown.size.y / map->view.size.y}};
    }
    const crop under = crop_covering(map->picture_aspect, map->stage_aspect);
    map->picture = (crop){crop_to_picture(under, map->stage.centre),
                          {map->stage.size.x * under.size.x, map->stage.size.y * under.size.y}};
    const crop pool = crop_covering(map->stage_aspect, map->pool_half.x / map->pool_half.y);
    map->pool = settings_show_pool(all)
                    ? WHOLE
                    : (crop){crop_to_frame(pool, map->stage.centre),
                             {map->stage.size.x / pool.size.x, map->stage.size.y / pool.size.y}};
}

static double waterline_for(const settings *all, double found_waterline) {
    if (settings_guess_waterline(all)) {
        return found_waterline;
    }
    return all->horizon == HORIZON_AUTO ? all->found_horizon : all->horizon;
}

static projection fit_view(const settings *all, double stage_aspect, double picture_aspect,
                           double found_waterline) {
    const double pool_aspect =
        all->look == LOOK_CLASSIC ? 1 : clamped(stage_aspect, 1 / LONGEST_POOL, LONGEST_POOL);
    projection map = {.stage_aspect = stage_aspect,
                      .picture_aspect = picture_aspect,
                      .is_lake = settings_have_lake(all),
                      .waterline = waterline_for(all, found_waterline),
                      .pool_half = {POOL_HALF_SIDE * fmin(pool_aspect, 1),
                                    POOL_HALF_SIDE / fmax(pool_aspect, 1)}};
    map.view = map.is_lake ? lake_view(&map, all) : WHOLE;
    fit_grid(&map, all);
    fit_frame(&map, all);
    /* As a float, which is what the library is given. */
    map.horizon = (float)clamped(crop_to_frame(map.picture, (point){0, map.waterline}).y,
                                 -RIPPLE_FURTHEST_HORIZON, RIPPLE_FURTHEST_HORIZON);
    return map;
}

/* Water that is laid for another shape is drawn whole and then cut, unless that would take too
 * large a frame. */
projection projection_of(const settings *all, double stage_aspect, double picture_aspect,
                         double found_waterline) {
    if (has_water_shape(all)) {
        settings laid = *all;
        laid.size = all->water_shape;
        laid.close_up = (close_up){0};
        projection map = fit_view(&laid, stage_aspect, picture_aspect, found_waterline);
        if (settings_show_pool(all)) {
            return map;
        }
        map.view = project_crop(&map, IN_STAGE, IN_FRAME,
                                crop_for(all, stage_aspect, aspect_of(all->size)));
        if (fmax(all->size.width / map.view.size.x, all->size.height / map.view.size.y) <
            RIPPLE_MAX_SIDE + 1) {
            return map;
        }
    }
    return fit_view(all, stage_aspect, picture_aspect, found_waterline);
}

/* To fractions of the field. */
static point field_of_frame(const projection *map, point at) {
    if (map->is_lake) {
        ripple_lake_point(map->horizon, &at.x, &at.y);
    } else if (map->perspective > 0) {
        at.y = fmax(at.y, 0.5 - FURTHEST_UP / map->perspective);
        ripple_perspective(map->perspective, &at.x, &at.y);
    }
    return at;
}

/* The inverse, which libripple does not offer. A lake's row is found by bisection. Along any one
 * row, the map is a plain stretch. */
static point frame_of_field(const projection *map, point at) {
    const double p = map->perspective;
    if (!map->is_lake) {
        const double farness = 1 + p - 2 * p * at.y;
        return (point){0.5 + (at.x - 0.5) * (1 + p) / farness, at.y * (1 - p) / farness};
    }
    range rows = {map->horizon, map->horizon + FURTHEST_DOWN};
    for (int32_t halving = 0; halving < 50; halving++) {
        const double middle = (rows.low + rows.high) / 2;
        *(field_of_frame(map, (point){0.5, middle}).y < at.y ? &rows.low : &rows.high) = middle;
    }
    const double stretch = field_of_frame(map, (point){1.5, rows.low}).x - 0.5;
    return (point){0.5 + (at.x - 0.5) / stretch, rows.low};
}

static point to_frame(const projection *map, space from, point at) {
    switch (from) {
    case IN_VIEW:
        return crop_to_picture(map->view, at);
    case IN_STAGE:
        return crop_to_frame(map->stage, at);
    case IN_PICTURE:
        return crop_to_frame(map->picture, at);
    case IN_CELLS:
        return frame_of_field(map, (point){at.x / map->cells.width, at.y / map->cells.height});
    case IN_POOL:
        return crop_to_frame(map->pool, (point){(at.x / map->pool_half.x + 1) / 2,
                                                (at.y / map->pool_half.y + 1) / 2});
    case IN_FRAME:
        break;
    }
    return at;
}

static point from_frame(const projection *map, space to, point at) {
    switch (to) {
    case IN_VIEW:
        return crop_to_frame(map->view, at);
    case IN_STAGE:
        return crop_to_picture(map->stage, at);
    case IN_PICTURE:
        return crop_to_picture(map->picture, at);
    case IN_CELLS:
        at = field_of_frame(map, at);
        return (point){at.x * map->cells.width, at.y * map->cells.height};
    case IN_POOL:
        at = crop_to_picture(map->pool, at);
        return (point){(2 * at.x - 1) * map->pool_half.x, (2 * at.y - 1) * map->pool_half.y};
    case IN_FRAME:
        break;
    }
    return at;
}

point project(const projection *map, space from, space to, point at) {
    return from_frame(map, to, to_frame(map, from, at));
}

crop project_crop(const projection *map, space from, space to, crop area) {
    const point low = project(map, from, to, crop_to_picture(area, (point){0, 0}));
    const point high = project(map, from, to, crop_to_picture(area, (point){1, 1}));
    return (crop){point_between(low, high, 0.5), {high.x - low.x, high.y - low.y}};
}

crop projection_shown(const projection *map, space by, space of) {
    return project_crop(map, by, of, WHOLE);
}

double projection_cells_between(const projection *map, space in, point from, point to) {
    return distance_between(project(map, in, IN_CELLS, from), project(map, in, IN_CELLS, to));
}

double projection_horizon(const projection *map) {
    return crop_to_frame(map->view, (point){0, map->horizon}).y;
}

point stage_tidy(point on_stage) {
    const double steps = 10000;
    return (point){round(clamped(on_stage.x, -1, 2) * steps) / steps,
                   round(clamped(on_stage.y, -1, 2) * steps) / steps};
}
