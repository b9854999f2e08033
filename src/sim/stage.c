/* The stage covers a frame, which is the view in the 2D water look, less any bars, and otherwise
 * the grid. */
#include "stage.h"

#include "common/numbers.h"

#include <stdlib.h>

/* A wall one cell thick that straddles two cells half covers each, and must still close one. */
static const uint8_t LEAST_WATER = 160;

static const double WALL_RADIUS = 2; /* cells */
/* Times the perspective, above the frame's middle. Tilted water meets its horizon at 0.5. */
static const double FURTHEST_UP = 0.45;

static bool frame_is_view(const world *sim) {
    return sim->settings.mode == MODE_2D && sim->settings.look == LOOK_WATER;
}

crop stage_crop(const world *sim) {
    const settings *const all = &sim->settings;
    if (frame_is_view(sim)) {
        return crop_for(all, sim->picture_aspect, aspect_of(all->size));
    }
    const double aspect = aspect_of(sim->grid.cells);
    return all->mode == MODE_2D ? crop_for(all, sim->picture_aspect, aspect)
                                : crop_covering(sim->picture_aspect, aspect);
}

bool stage_shows_bars(const world *sim) {
    return sim->settings.mode == MODE_2D && settings_have_bars(&sim->settings);
}

crop stage_frame_crop(const world *sim) {
    return stage_shows_bars(sim) ? (crop){{0.5, 0.5}, {1, 1}} : stage_crop(sim);
}

crop stage_picture_crop(const world *sim) {
    const crop stage = stage_frame_crop(sim);
    const crop under = crop_covering(sim->natural_aspect, sim->picture_aspect);
    return (crop){crop_to_picture(under, stage.centre),
                  {stage.size.x * under.size.x, stage.size.y * under.size.y}};
}

double stage_horizon(const world *sim) {
    const double y = crop_to_frame(stage_picture_crop(sim), (point){0, world_waterline(sim)}).y;
    /* As a float, which is what the library is given. */
    return (float)clamped(y, -RIPPLE_FURTHEST_HORIZON, RIPPLE_FURTHEST_HORIZON);
}

static point cell_of_frame(const world *sim, point at) {
    if (settings_show_lake(&sim->settings)) {
        ripple_lake_point(stage_horizon(sim), &at.x, &at.y);
    } else {
        const double perspective = grid_perspective(&sim->settings);
        at.y = perspective > 0 ? fmax(at.y, 0.5 - FURTHEST_UP / perspective) : at.y;
        ripple_perspective(perspective, &at.x, &at.y);
    }
    return (point){at.x * sim->grid.cells.width, at.y * sim->grid.cells.height};
}

point stage_position(const world *sim, point on_stage) {
    return cell_of_frame(sim, crop_to_frame(stage_frame_crop(sim), on_stage));
}

point stage_cell(const world *sim, point fractions) {
    if (stage_shows_bars(sim)) {
        return cell_of_frame(sim, crop_to_picture(stage_crop(sim), fractions));
    }
    return settings_show_lake(&sim->settings)
               ? cell_of_frame(sim, fractions)
               : grid_position(&sim->settings, sim->grid.cells, fractions);
}

bool stage_is_dry(const world *sim, point fractions) {
    const mask *const levels = &sim->shore.shown;
    return settings_show_lake(&sim->settings) &&
           (fractions.y < stage_horizon(sim) ||
            (levels->levels &&
             mask_level(levels, stage_fractions(sim, fractions), (point){0}) < LEAST_WATER));
}

/* The reverse of ripple_perspective. */
static point frame_of_cells(const world *sim, point cells) {
    const double p = grid_perspective(&sim->settings);
    const point field = {cells.x / sim->grid.cells.width, cells.y / sim->grid.cells.height};
    const double farness = 1 + p - 2 * p * field.y;
    return (point){0.5 + (field.x - 0.5) * (1 + p) / farness, field.y * (1 - p) / farness};
}

point stage_fractions(const world *sim, point fractions) {
    if (!settings_show_lake(&sim->settings) && !stage_shows_bars(sim)) {
        fractions = frame_of_cells(sim, stage_cell(sim, fractions));
    }
    return crop_to_picture(stage_crop(sim), fractions);
}

point stage_of_cell(const world *sim, point cell) {
    return crop_to_picture(stage_frame_crop(sim), frame_of_cells(sim, cell));
}

point stage_to_event(const world *sim, point on_stage) {
    const point in_frame = crop_to_frame(stage_crop(sim), on_stage);
    if (sim->settings.mode == MODE_3D || frame_is_view(sim)) {
        return in_frame;
    }
    return crop_to_frame(crop_covering(aspect_of(sim->grid.cells), aspect_of(sim->settings.size)),
                         in_frame);
}

/* Between its gaps, whose widths run from one round end to the next. */
static void add_wall(const world *sim, const piece *wall, wall_dabs *walls) {
    const point from = stage_position(sim, wall->from);
    const point to = stage_position(sim, wall->to);
    const double length = fmax(distance_between(from, to), 1e-9);
    const point middle = point_between(from, to, 0.5);
    const double radius = (stage_of_cell(sim, (point){middle.x + WALL_RADIUS, middle.y}).x -
                           stage_of_cell(sim, middle).x) *
                          fmax(sim->picture_aspect, 1);
    const double half_gap = (wall->gap / CM_PER_CELL / 2 + WALL_RADIUS) / length;
    const double aside = wall->spacing / CM_PER_CELL / 2 / length;
    const range stretches[] = {{0, wall->gap > 0 ? 0.5 - aside - half_gap : 1},
                               {0.5 - aside + half_gap, 0.5 + aside - half_gap},
                               {0.5 + aside + half_gap, 1}};
    for (int32_t i = 0; i < (wall->gap > 0 ? LENGTH_OF(stretches) : 1); i++) {
        const range solid = {fmax(stretches[i].low, 0), fmin(stretches[i].high, 1)};
        if (solid.low <= solid.high) {
            walls->items[walls->count++] =
                (dab){stage_of_cell(sim, point_between(from, to, solid.low)),
                      stage_of_cell(sim, point_between(from, to, solid.high)), radius,
                      .kind = EVENT_PAINT_SHORE};
        }
    }
}

void stage_fit_walls(world *sim) {
    wall_dabs walls;
    walls.count = 0;
    for (int32_t i = 0; i < sim->apparatus.count && !settings_have_lake(&sim->settings); i++) {
        if (sim->apparatus.items[i].kind == EVENT_WALL) {
            add_wall(sim, &sim->apparatus.items[i], &walls);
        }
    }
    shore_set_walls(&sim->shore, &walls);
}

static const mask *unless_lake(const world *sim, const mask *levels) {
    static const mask NONE = {0};
    return settings_have_lake(&sim->settings) ? &NONE : levels;
}

const mask *stage_walls(const world *sim) {
    return unless_lake(sim, &sim->shore.shown);
}

const mask *stage_depth(const world *sim) {
    return unless_lake(sim, &sim->shore.depth);
}

static bool has_water_below(const mask *levels, double line) {
    const extent size = levels->size;
    const ptrdiff_t first = (ptrdiff_t)clamped(line * size.height, 0, size.height - 1) * size.width;
    for (ptrdiff_t i = (ptrdiff_t)size.width * size.height - 1; i >= first; i--) {
        if (levels->levels[i] >= LEAST_WATER) {
            return true;
        }
    }
    return !levels->levels;
}

bool stage_check_lake(const world *sim, problem *why) {
    const settings *const all = &sim->settings;
    if (all->horizon == HORIZON_OFF) {
        return true;
    }
    if (all->look == LOOK_CLASSIC) {
        return FAIL(why, "the classic look is seen from above and has no lake; use the water look, "
                         "or turn the horizon off");
    }
    if (world_waterline(sim) == 1 && settings_extension(all) == 0) {
        return FAIL(why, "the horizon is at the picture's bottom, which leaves no water; raise it, "
                         "or flood below the picture");
    }
    if (settings_show_lake(all) && all->close_up.zoom == 0 && stage_horizon(sim) >= 1) {
        return FAIL(
            why,
            "the crop leaves all the water out; move its focus down, or fit the whole picture");
    }
    return has_water_below(&sim->shore.shown, world_waterline(sim)) ||
           FAIL(why,
                "the mask leaves no water below the horizon, only land; invert it, or clear some");
}

static bool touches(range changed, double centre, double width) {
    return centre + width >= changed.low && centre - width <= changed.high;
}

/* A level under `least` counts as 0. */
static void sample_cells(const world *sim, const mask *levels, uint8_t least,
                         const range changed[2], uint8_t *out) {
    const extent cells = sim->grid.cells;
    const crop shown = stage_frame_crop(sim);
    for (int32_t y = 0; y < cells.height; y++) {
        const point first = crop_to_picture(shown, frame_of_cells(sim, (point){0.5, y + 0.5}));
        const point box = {
            crop_to_picture(shown, frame_of_cells(sim, (point){1.5, y + 0.5})).x - first.x,
            shown.size.y *
                (frame_of_cells(sim, (point){0, y + 1}).y - frame_of_cells(sim, (point){0, y}).y)};
        uint8_t *const row = out + (ptrdiff_t)y * cells.width;
        /* Beyond the mask, a cell takes the level of its edge. */
        for (int32_t x = 0; touches(changed[1], clamped(first.y, 0, 1), box.y) && x < cells.width;
             x++) {
            const point at = {first.x + x * box.x, first.y};
            if (touches(changed[0], clamped(at.x, 0, 1), box.x)) {
                const uint8_t level = mask_level(levels, at, box);
                row[x] = level >= least ? level : 0;
            }
        }
    }
}

/* Leaves them NULL for an empty mask. */
static bool fit_cells(const world *sim, const mask *levels, uint8_t least, bool were_laid,
                      uint8_t **cells) {
    static const range EVERYWHERE[2] = {{-INFINITY, INFINITY}, {-INFINITY, INFINITY}};
    const bool has_only_dabs = were_laid && *cells;
    if (!has_only_dabs || !levels->levels) {
        const extent size = sim->grid.cells;
        free(*cells);
        *cells = levels->levels ? malloc((size_t)size.width * (size_t)size.height) : NULL;
    }
    if (*cells) {
        sample_cells(sim, levels, least, has_only_dabs ? sim->shore.changed : EVERYWHERE, *cells);
    }
    return *cells || !levels->levels;
}

bool stage_lay_shore(world *sim, problem *why) {
    const bool was_laid = sim->shore_is_laid;
    sim->shore_is_laid = false;
    if (sim->shore.unpainted && !shore_paint(&sim->shore, sim->picture_aspect, why)) {
        return false;
    }
    sim->shore_is_laid = fit_cells(sim, stage_walls(sim), LEAST_WATER, was_laid, &sim->wet_cells) &&
                         fit_cells(sim, stage_depth(sim), 0, was_laid, &sim->depth_cells) &&
                         ripple_field_set_shore(sim->field, sim->wet_cells) == RIPPLE_OK &&
                         ripple_field_set_depth(sim->field, sim->depth_cells) == RIPPLE_OK;
    sim->shores_laid++;
    return sim->shore_is_laid || FAIL_NO_MEMORY(why);
}

point stage_tidy(point on_stage) {
    const double steps = 10000;
    return (point){round(clamped(on_stage.x, -1, 2) * steps) / steps,
                   round(clamped(on_stage.y, -1, 2) * steps) / steps};
}
