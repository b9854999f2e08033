/* Steps the field up to each event in turn, and refits it when settings change. */
#include "world.h"

#include "common/numbers.h"
#include "stage.h"
#include "stir.h"

#include <stdlib.h>
#include <string.h>

enum {
    ABSORBING_CELLS = 40
};

static bool new_field(const settings *all, extent cells, ripple_field **field, problem *why) {
    const ripple_status status = ripple_field_create(cells.width, cells.height, all->simd, field);
    if (status == RIPPLE_UNSUPPORTED) {
        return FAIL(why, "--simd %s: %s; use --simd auto",
                    SETTINGS[SETTING_SIMD].form.words[all->simd], ripple_status_text(status));
    }
    return status == RIPPLE_OK || FAIL_NO_MEMORY(why);
}

static bool fit_field(world *water, const settings *next, double picture_aspect, problem *why) {
    const grid_shape grid = grid_for(next, picture_aspect);
    const bool same_look = next->look == water->settings.look;
    if (!water->field || !same_look || !same_extent(grid.cells, water->grid.cells)) {
        ripple_field *field = NULL;
        if (!new_field(next, grid.cells, &field, why)) {
            return false;
        }
        /* The looks differ tenfold in the heights that they show, so ripples do not cross over. */
        if (water->field && same_look) {
            const bool same_picture = picture_aspect == water->picture_aspect;
            const double zoom = same_picture ? grid.picture_cells / water->grid.picture_cells : 1;
            ripple_field_copy(field, water->field, (float)zoom);
        }
        ripple_field_destroy(water->field);
        water->field = field;
        water->shore_is_laid = false;
    }
    water->shore_is_laid &= picture_aspect == water->picture_aspect &&
                            next->tilt == water->settings.tilt &&
                            same_extent(next->size, water->settings.size);
    ripple_field_set_damping(water->field, next->damping);
    water->grid = grid;
    const int32_t border =
        smaller(ABSORBING_CELLS, smaller(grid.cells.width, grid.cells.height) / 4);
    /* Without the memory for a border, the edges go on reflecting. */
    ripple_field_set_border(water->field, next->edges == EDGES_ABSORB ? border : 0);
    return true;
}

/* Takes on new settings, or fails and keeps the old. */
static bool adopt(world *water, const settings *next, double natural_aspect, problem *why) {
    const mask *const loaded = &water->land.loaded;
    const double unshaped = loaded->levels ? aspect_of(loaded->size) : natural_aspect;
    const double picture_aspect =
        next->shape.width > 0 && next->shape.height > 0 ? aspect_of(next->shape) : unshaped;
    ripple_swell *swell = water->swell;
    if ((!swell || settings_waves(next) != settings_waves(&water->settings)) &&
        ripple_swell_create(settings_waves(next), &swell) != RIPPLE_OK) {
        return FAIL_NO_MEMORY(why);
    }
    const bool fitted = fit_field(water, next, picture_aspect, why);
    if (swell != water->swell) {
        ripple_swell_destroy(fitted ? water->swell : swell);
    }
    if (!fitted) {
        return false;
    }
    water->swell = swell;
    ripple_swell_set(swell, RIPPLE_SWELL_HEIGHT, next->wave_height);
    ripple_swell_set(swell, RIPPLE_SWELL_SHARPNESS, next->sharpness);
    if (next->speed != water->settings.speed || next->paused != water->settings.paused) {
        water->paced_time = water->time;
        water->paced_water_time = water->water_time;
    }
    const bool ball_was_out = ball_is_out(water);
    water->settings = *next;
    if (picture_aspect != water->picture_aspect) {
        shore_repaint(&water->land);
    }
    water->picture_aspect = picture_aspect;
    water->natural_aspect = natural_aspect;
    ripple_swell_set(swell, RIPPLE_SWELL_PERIOD, (double)water->loop_steps / STEPS_PER_SECOND);
    if (ball_is_out(water) && !ball_was_out) {
        ball_launch(water);
    }
    return true;
}

bool world_open(world *water, const settings *initial, double picture_aspect, problem *why) {
    const int64_t step = ticks_of(initial->age) / TICKS_PER_STEP;
    *water = (world){.step = step, .water_time = step * TICKS_PER_STEP};
    return adopt(water, initial, picture_aspect, why);
}

void world_close(world *water) {
    ripple_field_destroy(water->field);
    ripple_swell_destroy(water->swell);
    shore_free(&water->land);
    free(water->wet_cells);
    *water = (world){0};
}

bool world_set_picture_aspect(world *water, double picture_aspect, problem *why) {
    const settings same = water->settings;
    return adopt(water, &same, picture_aspect, why);
}

bool world_load_mask(world *water, mask loaded, problem *why) {
    shore_load(&water->land, loaded);
    return world_set_picture_aspect(water, water->natural_aspect, why);
}

void world_set_loop(world *water, int64_t steps) {
    water->loop_steps = steps;
    ripple_swell_set(water->swell, RIPPLE_SWELL_PERIOD, (double)steps / STEPS_PER_SECOND);
}

double world_fitted_period(const world *water, double steps) {
    const double loop = (double)water->loop_steps;
    return loop > 0 ? loop / fmax(round(loop / steps), 1) : steps;
}

/* Left until it is needed, since a scene may hold thousands of dabs for one moment. */
static bool lay_shore(world *water, problem *why) {
    return (water->shore_is_laid && !water->land.unpainted) || stage_lay_shore(water, why);
}

static void take_step(world *water) {
    ripple_field_advance(water->field);
    water->step++;
    stir_rain(water);
    sources_step(water);
    if (ball_is_out(water)) {
        ball_step(water);
    }
}

static void run_until(world *water, int64_t time) {
    if (time <= water->time) {
        return;
    }
    const settings *const all = &water->settings;
    const double pace = all->paused ? 0 : all->speed;
    water->time = time;
    water->water_time =
        water->paced_water_time + llround((double)(time - water->paced_time) * pace);
    /* A look that blends needs the step after the present; the others show the one before it. */
    const bool blends = all->look == LOOK_WATER && all->format != FORMAT_HEIGHTS;
    const int64_t last = (water->water_time + (blends ? TICKS_PER_STEP - 1 : 0)) / TICKS_PER_STEP;
    while (water->step < last) {
        take_step(water);
    }
}

static bool apply(world *water, const event *due, problem *why) {
    const double *const part = due->value.part;
    switch (due->kind) {
    case EVENT_DROP:
        stir_drop(water, (point){part[0], part[1]});
        break;
    case EVENT_STROKE:
        stir_stroke(water, (point){part[0], part[1]}, (point){part[2], part[3]});
        break;
    case EVENT_CARRY:
    case EVENT_LET_GO:
        water->ball.held = due->kind == EVENT_CARRY;
        memcpy(water->ball.hand, part, sizeof water->ball.hand);
        break;
    case EVENT_SOURCE:
        if (water->sources.count == MAX_SOURCES) {
            return FAIL(why, "the limit is %d sources; remove one first", MAX_SOURCES);
        }
        water->sources.items[water->sources.count++] = source_of_value(due->value);
        break;
    case EVENT_NO_SOURCES:
        water->sources.count = 0;
        break;
    case EVENT_PAINT_SHORE:
    case EVENT_PAINT_WATER:
        return shore_add(
            &water->land,
            (dab){{part[0], part[1]}, {part[2], part[3]}, part[4], due->kind == EVENT_PAINT_WATER},
            why);
    case EVENT_UNDO:
        shore_undo(&water->land);
        break;
    case EVENT_STEP:
        water->water_time += TICKS_PER_STEP;
        water->paced_water_time += TICKS_PER_STEP;
        take_step(water);
        break;
    case EVENT_SET: {
        settings next = water->settings;
        settings_put(&next, due->setting, due->value);
        return adopt(water, &next, water->natural_aspect, why);
    }
    }
    return true;
}

bool world_advance(world *water, timeline *queue, int64_t time, problem *why) {
    for (const event *due; (due = timeline_take(queue, time));) {
        const bool stirs =
            due->kind == EVENT_DROP || due->kind == EVENT_STROKE || due->kind == EVENT_STEP;
        if ((stirs || due->time > water->time) && !lay_shore(water, why)) {
            return false;
        }
        run_until(water, due->time);
        if (!apply(water, due, why)) {
            return false;
        }
    }
    if (!lay_shore(water, why)) {
        return false;
    }
    run_until(water, time);
    return true;
}

float world_blend(const world *water) {
    const int64_t ahead = water->step * TICKS_PER_STEP - water->water_time;
    return (float)clamped(1 - (double)ahead / TICKS_PER_STEP, 0, 1);
}

double world_seconds(const world *water) {
    return (double)water->water_time / TICKS_PER_SECOND;
}

bool world_is_still(const world *water) {
    const settings *const all = &water->settings;
    const bool swells = all->mode == MODE_3D && all->wave_height > 0;
    const bool rolls = ball_is_out(water) && !ball_is_at_rest(water);
    return all->paused || (!swells && !rolls && water->sources.count == 0 && all->rain == 0 &&
                           ripple_field_is_still(water->field));
}
