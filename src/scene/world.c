/* Steps the field up to each event in turn, and refits it when settings change. */
#include "world.h"

#include "common/numbers.h"
#include "stir.h"

#include <string.h>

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
    }
    ripple_field_set_damping(water->field, next->damping);
    water->grid = grid;
    return true;
}

/* Takes on new settings, or fails and keeps the old. */
static bool adopt(world *water, const settings *next, double picture_aspect, problem *why) {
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
    water->picture_aspect = picture_aspect;
    if (ball_is_out(water) && !ball_was_out) {
        ball_launch(water);
    }
    return true;
}

bool world_open(world *water, const settings *initial, double picture_aspect, problem *why) {
    *water = (world){0};
    return adopt(water, initial, picture_aspect, why);
}

void world_close(world *water) {
    ripple_field_destroy(water->field);
    ripple_swell_destroy(water->swell);
    *water = (world){0};
}

bool world_set_picture_aspect(world *water, double picture_aspect, problem *why) {
    const settings same = water->settings;
    return adopt(water, &same, picture_aspect, why);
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
        ripple_field_advance(water->field);
        water->step++;
        stir_rain(water);
        if (ball_is_out(water)) {
            ball_step(water);
        }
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
    case EVENT_SET: {
        settings next = water->settings;
        settings_put(&next, due->setting, due->value);
        return adopt(water, &next, water->picture_aspect, why);
    }
    }
    return true;
}

bool world_advance(world *water, timeline *queue, int64_t time, problem *why) {
    for (const event *due; (due = timeline_take(queue, time));) {
        run_until(water, due->time);
        if (!apply(water, due, why)) {
            return false;
        }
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
    return all->paused ||
           (!swells && !rolls && all->rain == 0 && ripple_field_is_still(water->field));
}
