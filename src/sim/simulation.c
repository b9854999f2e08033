/* Steps the field up to each event in turn, and refits it when settings change. */
#include "simulation.h"

#include "bodies/bodies.h"
#include "bodies/food.h"
#include "bodies/planting.h"
#include "common/numbers.h"
#include "flow/flow.h"
#include "ground.h"
#include "stir.h"
#include "surface.h"
#include "tank/sources.h"

#include <stdlib.h>

enum {
    ABSORBING_CELLS = 40,
    BREEZE_CELLS = 32 /* cells for each unit of the breeze's waves, at a wave size of 1 */
};

/* Replaces the field with one of the new grid and look. */
static bool remake_field(world *sim, const settings *next, const projection *map,
                         bool keeps_ripples, problem *why) {
    ripple_field *field = NULL;
    const ripple_status status =
        ripple_field_create(map->cells.width, map->cells.height, next->simd, &field);
    if (status == RIPPLE_UNSUPPORTED) {
        return FAIL(why, "--simd %s: %s; use --simd auto",
                    SETTINGS[SETTING_SIMD].form.words[next->simd], ripple_status_text(status));
    }
    if (status != RIPPLE_OK) {
        return FAIL_NO_MEMORY(why);
    }
    if (next->look == LOOK_WATER) {
        ripple_field_set_reflection(field, RIPPLE_REFLECTION_UPRIGHT);
    }
    if (keeps_ripples) {
        const bool same_stage = map->stage_aspect == sim->map.stage_aspect;
        ripple_field_copy(field, sim->field,
                          same_stage ? (float)(map->stage_cells / sim->map.stage_cells) : 1);
    }
    ripple_field_destroy(sim->field);
    sim->field = field;
    sim->shore_is_laid = false;
    return true;
}

/* Whether the shore would cover the same cells and pixels as it does now. */
static bool keeps_shore(const world *sim, const settings *next, const projection *map) {
    return map->stage_aspect == sim->map.stage_aspect && map->perspective == sim->map.perspective &&
           same_crop(map->stage, sim->map.stage) && same_crop(map->view, sim->map.view) &&
           settings_have_lake(next) == settings_have_lake(&sim->settings) &&
           next->soft_edge == sim->settings.soft_edge;
}

static void configure_field(const world *sim) {
    const extent cells = sim->map.cells;
    const int32_t border = smaller(ABSORBING_CELLS, smaller(cells.width, cells.height) / 4);
    const bool absorbs = world_edges(sim) == EDGES_ABSORB && !sim->map.is_lake;
    /* Without the memory for a border, the edges go on reflecting. */
    ripple_field_set_border(sim->field, absorbs ? border : 0);
    ripple_field_set_damping(sim->field, world_damping(sim));
}

static void configure_swell(const world *sim, ripple_swell *swell) {
    const settings *const all = &sim->settings;
    ripple_swell_set(swell, RIPPLE_SWELL_PERIOD, (double)sim->loop_steps / STEPS_PER_SECOND);
    ripple_swell_set(swell, RIPPLE_SWELL_BREEZE, world_wind(sim));
    ripple_swell_set(swell, RIPPLE_SWELL_WIND, all->wind);
    ripple_swell_set(swell, RIPPLE_SWELL_SCALE,
                     all->wave_size * BREEZE_CELLS / sim->cells_per_unit);
}

/* Waves are sized in cells of the flat 2D view, so that they lie on the same part of the picture in
 * both views. */
static void configure_swells(world *sim) {
    settings flat = sim->settings;
    flat.mode = MODE_2D;
    flat.look = LOOK_WATER;
    flat.tilt = 0;
    flat.horizon = HORIZON_OFF;
    const double aspect = sim->map.stage_aspect;
    const projection map = projection_of(&flat, aspect, aspect, 0);
    const point half = map.pool_half;
    const double pool_cells = map.stage_cells * cover_share(aspect, half.x / half.y).x;
    sim->cells_per_unit = clamped(pool_cells / (2 * half.x), 0.1, 1e4);
    configure_swell(sim, sim->swell);
    configure_swell(sim, sim->breeze);
}

/* On failure the old settings stay. */
static bool apply_settings(world *sim, const settings *next, double picture_aspect,
                           double waterline, problem *why) {
    const double unshaped = shore_aspect(&sim->shore, picture_aspect);
    const double stage_aspect =
        next->shape.width > 0 && next->shape.height > 0 ? aspect_of(next->shape) : unshaped;
    const projection map = projection_of(next, stage_aspect, picture_aspect, waterline);
    /* The looks differ tenfold in the heights that they show, and a lake in what it spans, so
     * ripples do not carry over between them. */
    const bool same_look =
        sim->field && next->look == sim->settings.look && map.is_lake == sim->map.is_lake;
    if (!(same_look && same_extent(map.cells, sim->map.cells)) &&
        !remake_field(sim, next, &map, same_look, why)) {
        return false;
    }
    sim->shore_is_laid &= keeps_shore(sim, next, &map);
    sim->swell = sim->swells[settings_waves(next)];
    ripple_swell_set(sim->swell, RIPPLE_SWELL_HEIGHT, next->wave_height);
    ripple_swell_set(sim->swell, RIPPLE_SWELL_SHARPNESS, next->sharpness);
    if (next->speed != sim->settings.speed || next->paused != sim->settings.paused) {
        world_rebase_clock(sim);
    }
    if (stage_aspect != sim->map.stage_aspect) {
        shore_repaint(&sim->shore);
    }
    if (next->seed != sim->settings.seed || picture_aspect != sim->map.picture_aspect) {
        bodies_remove_from(sim, BODY_FISH);
    }
    sim->settings = *next;
    sim->map = map;
    sim->found_waterline = waterline;
    configure_swells(sim);
    bodies_follow_settings(sim);
    return true;
}

bool world_open(world *sim, const settings *initial, double picture_aspect, problem *why) {
    const int64_t step = ticks_of(initial->age) / TICKS_PER_STEP;
    *sim = (world){.step = step, .water_time = step * TICKS_PER_STEP};
    bool made = ripple_swell_create(RIPPLE_WAVES_BREEZE, &sim->breeze) == RIPPLE_OK;
    for (ripple_waves kind = 0; made && kind <= RIPPLE_WAVES_BREEZE; kind++) {
        made = ripple_swell_create(kind, &sim->swells[kind]) == RIPPLE_OK;
    }
    if ((made || FAIL_NO_MEMORY(why)) && apply_settings(sim, initial, picture_aspect, 0.5, why)) {
        return true;
    }
    world_close(sim);
    return false;
}

void world_close(world *sim) {
    ripple_field_destroy(sim->field);
    for (ripple_waves kind = 0; kind <= RIPPLE_WAVES_BREEZE; kind++) {
        ripple_swell_destroy(sim->swells[kind]);
    }
    ripple_swell_destroy(sim->breeze);
    shore_free(&sim->shore);
    flow_free(sim);
    free(sim->habitat);
    free(sim->wet_cells);
    free(sim->depth_cells);
    *sim = (world){0};
}

bool world_set_picture(world *sim, double aspect, double waterline, problem *why) {
    return apply_settings(sim, &sim->settings, aspect, waterline, why);
}

bool world_set(world *sim, setting_id id, value chosen, problem *why) {
    settings next = sim->settings;
    settings_put(&next, id, chosen);
    return apply_settings(sim, &next, sim->map.picture_aspect, sim->found_waterline, why);
}

bool world_load_mask(world *sim, event_kind kind, mask loaded, problem *why) {
    shore_load(&sim->shore, kind, loaded);
    return world_set_picture(sim, sim->map.picture_aspect, sim->found_waterline, why);
}

void world_set_loop(world *sim, int64_t steps) {
    sim->loop_steps = steps;
    configure_swells(sim);
}

/* Brings the field, sources, meters and shore up to date with the events so far. It is put off
 * until they are needed, since a scene may hold thousands of dabs for one moment. */
static bool update_parts(world *sim, problem *why) {
    configure_field(sim);
    configure_swell(sim, sim->swell);
    configure_swell(sim, sim->breeze);
    sources_follow(sim);
    meters_follow(&sim->meters, &sim->apparatus, &sim->settings);
    ground_fit_walls(sim);
    shape_layer_set(&sim->shore.shapes, &sim->apparatus);
    if (!(sim->shore_is_laid && shore_is_painted(&sim->shore)) && !ground_lay(sim, why)) {
        return false;
    }
    bodies_follow_life(sim);
    return flow_update(sim, why);
}

static void take_step(world *sim) {
    flow_step(sim);
    ripple_field_advance(sim->field);
    sim->step++;
    stir_rain(sim);
    sources_step(sim);
    bodies_step(sim);
    meters_step(&sim->meters, sim->field, &sim->map, surface_cells_per_height(sim) * CM_PER_CELL,
                sources_run(sim));
}

static void move_water_clock(world *sim, int64_t water_time) {
    if (sim->settings.stopwatch == STOPWATCH_RUNNING) {
        sim->meters.stopwatch_ticks += water_time - sim->water_time;
    }
    sim->water_time = water_time;
}

static void run_until(world *sim, int64_t time) {
    if (time <= sim->time) {
        return;
    }
    const settings *const all = &sim->settings;
    const double speed = all->paused ? 0 : all->speed;
    sim->video_time += all->paused ? 0 : time - sim->time;
    sim->time = time;
    move_water_clock(sim, sim->base_water_time + llround((double)(time - sim->base_time) * speed));
    /* A look that blends needs the step after the present; the others show the one before it. */
    const bool blends = all->look == LOOK_WATER && all->format != FORMAT_HEIGHTS;
    const int64_t last = (sim->water_time + (blends ? TICKS_PER_STEP - 1 : 0)) / TICKS_PER_STEP;
    while (sim->step < last) {
        take_step(sim);
    }
}

void world_rebase_clock(world *sim) {
    sim->base_time = sim->time;
    sim->base_water_time = sim->water_time;
}

void world_zero_meters(world *sim) {
    meters_clear(&sim->meters);
    sim->meters.stopwatch_ticks = 0;
}

static void restart(world *sim, int64_t step, int64_t ticks) {
    ripple_field_calm(sim->field);
    sim->oscillators.count = 0;
    sim->step = step;
    sim->water_time = step * TICKS_PER_STEP + ticks;
    world_zero_meters(sim);
    world_rebase_clock(sim);
    bodies_restart(sim);
}

static bool apply_event(world *sim, const event *due, problem *why) {
    const double *const part = due->value.part;
    switch (due->kind) {
    case EVENT_DROP:
        stir_drop(sim, (point){part[0], part[1]});
        break;
    case EVENT_STROKE:
        stir_stroke(sim, (point){part[0], part[1]}, (point){part[2], part[3]});
        break;
    case EVENT_FEED:
        food_scatter(sim, (point){part[0], part[1]});
        break;
    case EVENT_CARRY:
        bodies_carry(sim, (int32_t)part[3], part);
        break;
    case EVENT_LET_GO:
        bodies_let_go(sim);
        break;
    case EVENT_PAD:
    case EVENT_FLOWER:
    case EVENT_REPLANT:
        planting_apply(sim, due);
        break;
    case EVENT_PULSE:
        sources_pulse(sim);
        break;
    case EVENT_CALM:
        ripple_field_calm(sim->field);
        meters_clear(&sim->meters);
        break;
    case EVENT_UNDO:
        shore_undo(&sim->shore);
        break;
    case EVENT_KEEP_DABS:
        shore_keep(&sim->shore, (size_t)part[0]);
        break;
    case EVENT_RESTART:
        restart(sim, (int64_t)part[0], (int64_t)part[1]);
        break;
    case EVENT_STEP:
        move_water_clock(sim, sim->water_time + TICKS_PER_STEP);
        sim->base_water_time += TICKS_PER_STEP;
        take_step(sim);
        break;
    case EVENT_SEEK:
        sim->video_time = sim->video_cue = ticks_of(part[0]);
        sim->seeks++;
        break;
    case EVENT_CAPTION:
        caption_copy(sim->caption, due->text);
        break;
    case EVENT_SET:
        return world_set(sim, due->setting, due->value, why);
    default:
        if (!event_is_dab(due->kind)) {
            return apparatus_apply(&sim->apparatus, due, why);
        }
        dab added = dab_of_event(due);
        added.is_held = settings_are_alive(&sim->settings);
        shore_add(&sim->shore, added);
    }
    return true;
}

bool world_advance(world *sim, timeline *queue, int64_t time, problem *why) {
    for (const event *due; (due = timeline_peek(queue, time));) {
        const bool stirs =
            event_stirs(due->kind) || due->kind == EVENT_STEP || due->kind == EVENT_RIPPLES;
        if ((stirs || due->time > sim->time) && !update_parts(sim, why)) {
            timeline_take(queue, time);
            return false;
        }
        run_until(sim, due->time);
        if (event_needs_files(due)) {
            return true;
        }
        if (!apply_event(sim, timeline_take(queue, time), why)) {
            return false;
        }
    }
    if (!update_parts(sim, why)) {
        return false;
    }
    run_until(sim, time);
    return true;
}

bool world_is_left_alone(const world *sim) {
    const settings *const all = &sim->settings;
    const bool swells = settings_show_pool(all) && all->wave_height > 0 &&
                        settings_waves(all) != RIPPLE_WAVES_BREEZE;
    const bool is_measured = all->stopwatch == STOPWATCH_RUNNING ||
                             sim->meters.probe.kind == EVENT_PROBE ||
                             sim->meters.line.kind == EVENT_INTENSITY;
    return !swells && !sources_run(sim) && !is_measured && all->rain == 0 &&
           !(world_flows(sim) && sim->map.is_lake);
}

bool world_is_calm(const world *sim) {
    return world_is_left_alone(sim) && ripple_field_is_still(sim->field);
}

bool world_is_still(const world *sim) {
    return sim->settings.paused ||
           (world_breeze(sim) == 0 && bodies_are_at_rest(sim) && world_is_calm(sim));
}
