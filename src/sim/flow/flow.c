/* The streaks, the course and the drift are each kept until what they depend on changes. None takes
 * anything from the one that it replaces. */
#include "flow.h"

#include "common/memory.h"
#include "course.h"
#include "streaks.h"

#include <stdlib.h>

enum {
    /* Nodes over the field, which itself reads a current only every 16 cells or more. */
    DRIFT_COLUMNS = 81,
    DRIFT_ROWS = 81,
    DRIFT_STEPS = 2 /* are drifted at once, since a drift costs many times what a step does */
};

static const double MARGIN_CELLS = 64; /* beside the frame, in which ripples still drift */
static const double INSTANT = 1e-3;    /* seconds, over which a path counts as straight */

/* Each result is followed by what it was made from. */
typedef struct flow_cache {
    vector_grid streaks;
    int64_t pictures_set;
    crop picture; /* what the stage shows of it */

    course_plan plan; /* of the current's own velocities */
    int64_t shores_laid;

    float drift[DRIFT_ROWS][DRIFT_COLUMNS][2]; /* the current over the field */
    projection map;

    bool lacks_memory; /* since the last update, a step could not drift */
} flow_cache;

static bool same_plan(const course_plan *a, const course_plan *b) {
    return a->speed == b->speed && a->waterline == b->waterline &&
           a->stage_aspect == b->stage_aspect && same_arrows(&a->arrows, &b->arrows);
}

/* Returns whether they changed. */
static bool update_streaks(flow_cache *cache, const world *sim, crop picture) {
    const extent nodes = course_nodes(sim->map.stage_aspect);
    if (same_extent(nodes, cache->streaks.x.size) && cache->pictures_set == sim->pictures_set &&
        same_crop(picture, cache->picture)) {
        return false;
    }
    vector_grid_free(&cache->streaks);
    cache->streaks = streaks_find(&sim->shore.picture, picture, nodes);
    cache->pictures_set = sim->pictures_set;
    cache->picture = picture;
    return true;
}

static void find_course(current *self, const world *sim, const course_plan *plan) {
    free(self->velocities);
    self->size = self->cache->streaks.x.size;
    self->velocities = allocate((size_t)grid_count(self->cache->streaks.x) * 2 * sizeof(float));
    course_find(plan, &sim->shore.shown, self->cache->streaks, self->velocities);
    self->cache->plan = *plan;
    self->cache->shores_laid = sim->shores_laid;
    self->changes++;
}

/* Follows the water at a point for an instant. In heights of the field a second. */
static point drift_at(const current *self, const projection *map, point cell, point on_stage) {
    const point velocity = current_velocity(self, on_stage);
    if (velocity.x == 0 && velocity.y == 0) {
        return velocity; /* exactly, so that the field passes over it */
    }
    const point later = project(map, IN_STAGE, IN_CELLS,
                                (point){on_stage.x + velocity.x * INSTANT / map->stage_aspect,
                                        on_stage.y + velocity.y * INSTANT});
    const double scale = 1 / (INSTANT * map->cells.height);
    return (point){(later.x - cell.x) * scale, (later.y - cell.y) * scale};
}

/* Half of the field lies beside the frame, where nothing needs to drift. */
static void lay_drift(const current *self, const projection *map) {
    const extent cells = map->cells;
    for (int32_t y = 0; y < DRIFT_ROWS; y++) {
        const double row = (double)y * cells.height / (DRIFT_ROWS - 1);
        const point first = project(map, IN_CELLS, IN_STAGE, (point){0, row});
        const point last = project(map, IN_CELLS, IN_STAGE, (point){cells.width, row});
        const double seen = fmin(map->stage.size.x / (last.x - first.x), 1) * cells.width;
        for (int32_t x = 0; x < DRIFT_COLUMNS; x++) {
            const double share = (double)x / (DRIFT_COLUMNS - 1);
            const point drift = fabs(share - 0.5) * cells.width < seen / 2 + MARGIN_CELLS
                                    ? drift_at(self, map, (point){share * cells.width, row},
                                               point_between(first, last, share))
                                    : (point){0};
            self->cache->drift[y][x][0] = (float)drift.x;
            self->cache->drift[y][x][1] = (float)drift.y;
        }
    }
    self->cache->map = *map;
}

static bool same_field(const projection *a, const projection *b) {
    return same_crop(a->stage, b->stage) && a->horizon == b->horizon &&
           same_extent(a->cells, b->cells);
}

bool flow_update(world *sim, problem *why) {
    current *const self = &sim->current;
    const projection *const map = &sim->map;
    if (!map->is_lake || !world_flows(sim)) {
        flow_free(sim);
        return true;
    }
    /* Not by way of the frame, whose rounding would follow the window's size. */
    const crop picture = crop_covering(map->picture_aspect, map->stage_aspect);
    const course_plan plan = {
        arrows_of(&sim->apparatus, sim->settings.flow), sim->settings.flow_speed,
        crop_to_frame(picture, (point){0, map->waterline}).y, map->stage_aspect};
    if (plan.arrows.degrees == FLOW_OFF && plan.arrows.count == 0) {
        flow_free(sim);
        return true;
    }
    flow_cache *const cache = self->cache = self->cache ? self->cache : allocate(sizeof *cache);
    const bool is_stale = update_streaks(cache, sim, picture) ||
                          cache->shores_laid != sim->shores_laid || !same_plan(&plan, &cache->plan);
    if (is_stale) {
        find_course(self, sim, &plan);
    }
    if (is_stale || !same_field(map, &cache->map)) {
        lay_drift(self, map);
    }
    const bool lacked_memory = cache->lacks_memory;
    cache->lacks_memory = false;
    return !lacked_memory || FAIL_NO_MEMORY(why);
}

void flow_step(world *sim) {
    flow_cache *const cache = sim->current.cache;
    if (cache && world_step_in_loop(sim, sim->step) % DRIFT_STEPS == 0) {
        const ripple_current drift = {(const float *)cache->drift, DRIFT_COLUMNS, DRIFT_ROWS};
        cache->lacks_memory |=
            ripple_field_drift(sim->field, &drift, (double)DRIFT_STEPS / STEPS_PER_SECOND) !=
            RIPPLE_OK;
    }
}

void flow_free(world *sim) {
    current *const self = &sim->current;
    if (self->cache) {
        vector_grid_free(&self->cache->streaks);
        free(self->cache);
        free(self->velocities);
        *self = (current){.changes = self->changes + 1};
    }
}
