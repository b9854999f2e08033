/* The shore and the shallows are painted on the stage, and sampled here for each cell. */
#include "ground.h"

#include "common/numbers.h"
#include "core/box.h"

#include <stdlib.h>
#include <string.h>

/* A wall one cell thick that straddles two cells half covers each, and must still close one. */
static const uint8_t LEAST_WATER = 160;

static const range EVERYWHERE[2] = {{-INFINITY, INFINITY}, {-INFINITY, INFINITY}};
static const double WALL_RADIUS = 2; /* cells */

static bool is_inside(point at) {
    return at.x >= 0 && at.x <= 1 && at.y >= 0 && at.y <= 1;
}

bool ground_is_dry(const world *sim, point in_view) {
    const mask *const levels = &sim->shore.shown;
    const point on_stage = project(&sim->map, IN_VIEW, IN_STAGE, in_view);
    const point in_frame = project(&sim->map, IN_VIEW, IN_FRAME, in_view);
    const bool is_on_surround = is_inside(in_view) && !is_inside(in_frame);
    return sim->map.is_lake &&
           (in_frame.y < sim->map.horizon || is_on_surround ||
            (levels->levels && mask_level(levels, on_stage, (point){0}) < LEAST_WATER));
}

/* Between its gaps, whose widths run from one round end to the next. */
static void add_wall(const world *sim, const piece *wall, wall_dabs *walls) {
    const point from = project(&sim->map, IN_STAGE, IN_CELLS, wall->from);
    const point to = project(&sim->map, IN_STAGE, IN_CELLS, wall->to);
    const double length = fmax(distance_between(from, to), 1e-9);
    const point middle = point_between(from, to, 0.5);
    const double radius =
        (project(&sim->map, IN_CELLS, IN_STAGE, (point){middle.x + WALL_RADIUS, middle.y}).x -
         project(&sim->map, IN_CELLS, IN_STAGE, middle).x) *
        fmax(sim->map.stage_aspect, 1);
    const double half_gap = (wall->gap / CM_PER_CELL / 2 + WALL_RADIUS) / length;
    const double aside = wall->spacing / CM_PER_CELL / 2 / length;
    const range stretches[] = {{0, wall->gap > 0 ? 0.5 - aside - half_gap : 1},
                               {0.5 - aside + half_gap, 0.5 + aside - half_gap},
                               {0.5 + aside + half_gap, 1}};
    for (int32_t i = 0; i < (wall->gap > 0 ? LENGTH_OF(stretches) : 1); i++) {
        const range solid = {fmax(stretches[i].low, 0), fmin(stretches[i].high, 1)};
        if (solid.low <= solid.high) {
            walls->items[walls->count++] =
                (dab){project(&sim->map, IN_CELLS, IN_STAGE, point_between(from, to, solid.low)),
                      project(&sim->map, IN_CELLS, IN_STAGE, point_between(from, to, solid.high)),
                      radius, .kind = EVENT_PAINT_SHORE};
        }
    }
}

void ground_fit_walls(world *sim) {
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

const mask *ground_walls(const world *sim) {
    return unless_lake(sim, &sim->shore.shown);
}

const mask *ground_depth(const world *sim) {
    return unless_lake(sim, sim->shore.shapes.depth.levels ? &sim->shore.shapes.depth
                                                           : &sim->shore.depth);
}

static bool has_water_below(const world *sim, double line) {
    const mask *const levels = &sim->shore.shown;
    const extent size = levels->size;
    const ptrdiff_t first = (ptrdiff_t)clamped(line * size.height, 0, size.height - 1) * size.width;
    for (ptrdiff_t i = (ptrdiff_t)size.width * size.height - 1; i >= first; i--) {
        if (levels->levels[i] >= LEAST_WATER) {
            return true;
        }
    }
    return !levels->levels;
}

bool ground_lacks_found_water(const world *sim) {
    return settings_are_alive(&sim->settings) && sim->settings.found_horizon != 0 &&
           !has_water_below(sim, 0);
}

bool ground_check_lake(const world *sim, problem *why) {
    const settings *const all = &sim->settings;
    if (all->horizon == HORIZON_OFF) {
        return true;
    }
    if (all->look == LOOK_CLASSIC) {
        return FAIL(why, "the classic look is seen from above and has no lake; use the water look, "
                         "or turn the horizon off");
    }
    if (sim->map.waterline == 1 && settings_extension(all) == 0) {
        return FAIL(why, "the horizon is at the picture's bottom, which leaves no water; raise it, "
                         "or flood below the picture");
    }
    if (settings_have_lake(all) && all->close_up.zoom == 0 && sim->map.horizon >= 1) {
        return FAIL(
            why,
            "the crop leaves all the water out; move its focus down, or fit the whole picture");
    }
    if (ground_lacks_found_water(sim)) {
        return FAIL(why, "no water was found in the picture");
    }
    if (all->found_horizon != 0 && !has_water_below(sim, sim->map.waterline)) {
        return FAIL(why, "all the water lies above the horizon; raise it, or let it be found");
    }
    return has_water_below(sim, sim->map.waterline) ||
           FAIL(why,
                "the mask leaves no water below the horizon, only land; invert it, or clear some");
}

static bool touches(range changed, double centre, double width) {
    return centre + width >= changed.low && centre - width <= changed.high;
}

/* A level under `least` counts as 0. */
static void sample_cells(const world *sim, const mask *levels, uint8_t least,
                         const range changed[2], uint8_t *out) {
    const extent cells = sim->map.cells;
    for (int32_t y = 0; y < cells.height; y++) {
        const point first = project(&sim->map, IN_CELLS, IN_STAGE, (point){0.5, y + 0.5});
        const point box = {project(&sim->map, IN_CELLS, IN_STAGE, (point){1.5, y + 0.5}).x -
                               first.x,
                           project(&sim->map, IN_CELLS, IN_STAGE, (point){0, y + 1}).y -
                               project(&sim->map, IN_CELLS, IN_STAGE, (point){0, y}).y};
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
    const bool has_only_dabs = were_laid && *cells;
    if (!has_only_dabs || !levels->levels) {
        const extent size = sim->map.cells;
        free(*cells);
        *cells = levels->levels ? malloc((size_t)size.width * (size_t)size.height) : NULL;
    }
    if (*cells) {
        sample_cells(sim, levels, least, has_only_dabs ? sim->shore.changed : EVERYWHERE, *cells);
    }
    return *cells || !levels->levels;
}

bool ground_lay(world *sim, problem *why) {
    const bool was_laid = sim->shore_is_laid;
    sim->shore_is_laid = false;
    if (!shore_is_painted(&sim->shore) && !shore_paint(&sim->shore, sim->map.stage_aspect, why)) {
        return false;
    }
    sim->shore_is_laid =
        fit_cells(sim, ground_walls(sim), LEAST_WATER, was_laid, &sim->wet_cells) &&
        fit_cells(sim, ground_depth(sim), 0, was_laid, &sim->depth_cells) &&
        ripple_field_set_shore(sim->field, sim->wet_cells) == RIPPLE_OK &&
        ripple_field_set_depth(sim->field, sim->depth_cells) == RIPPLE_OK;
    memcpy(sim->shore_changes[++sim->shores_laid % KEPT_SHORE_CHANGES],
           was_laid ? sim->shore.changed : EVERYWHERE, sizeof EVERYWHERE);
    return sim->shore_is_laid || FAIL_NO_MEMORY(why);
}

/* The pixels along one side of a view that show a range of the stage, with a margin for their
 * averaging. Those beyond the stage show its edge. */
static range pixels_showing(range on_stage, double centre, double size, int32_t pixels) {
    const double margin = 3;
    const double low = ((on_stage.low - centre) / size + 0.5) * pixels - margin;
    const double high = ((on_stage.high - centre) / size + 0.5) * pixels + margin;
    return (range){on_stage.low > margin * size / pixels ? clamped(low, 0, pixels) : 0,
                   on_stage.high < 1 - margin * size / pixels ? clamped(high, 0, pixels) : pixels};
}

bool ground_cover_update(ground_cover *self, const world *sim, const mask *levels, crop shown,
                         extent size, problem *why) {
    const int64_t missed = sim->shores_laid - self->shores_laid;
    const bool fits = levels->levels ? same_extent(size, self->seen.size) : !self->seen.levels;
    self->changed = (ripple_box){0};
    if (!fits || missed < 0 || missed > KEPT_SHORE_CHANGES) {
        mask_free(&self->seen);
        if (levels->levels && !mask_create(&self->seen, size, why)) {
            self->seen = (mask){0};
            return false;
        }
        self->changed = (ripple_box){0, 0, size.width, size.height};
    }
    for (int64_t i = 0; levels->levels && i < missed && i < KEPT_SHORE_CHANGES; i++) {
        const range *const dabbed = sim->shore_changes[(sim->shores_laid - i) % KEPT_SHORE_CHANGES];
        const range x = pixels_showing(dabbed[0], shown.centre.x, shown.size.x, size.width);
        const range y = pixels_showing(dabbed[1], shown.centre.y, shown.size.y, size.height);
        self->changed = box_union(self->changed, (ripple_box){(int32_t)x.low, (int32_t)y.low,
                                                              (int32_t)x.high, (int32_t)y.high});
    }
    if (levels->levels) {
        mask_cover_part(levels, shown, size, self->changed, self->seen.levels);
    }
    self->shores_laid = sim->shores_laid;
    return true;
}
