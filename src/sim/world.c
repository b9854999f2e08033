/* What the parts of the simulation and the views read from the world. */
#include "world.h"

#include "common/numbers.h"

double world_fitted_period(const world *sim, double steps) {
    const double loop = (double)sim->loop_steps;
    return loop > 0 ? loop / fmax(round(loop / steps), 1) : steps;
}

int64_t world_step_in_loop(const world *sim, int64_t step) {
    const int64_t loop = sim->loop_steps;
    return loop > 0 ? (step % loop + loop) % loop : step;
}

float world_blend(const world *sim) {
    const int64_t ahead = sim->step * TICKS_PER_STEP - sim->water_time;
    return (float)clamped(1 - (double)ahead / TICKS_PER_STEP, 0, 1);
}

double world_seconds(const world *sim) {
    return (double)sim->water_time / TICKS_PER_SECOND;
}

static bool is_tank(const world *sim) {
    return apparatus_newest(&sim->apparatus, EVENT_SOURCE) || apparatus_has_meter(&sim->apparatus);
}

int32_t world_damping(const world *sim) {
    return (int32_t)settings_resolve(&sim->settings, SETTING_DAMPING, is_tank(sim));
}

double world_amplitude(const world *sim) {
    return settings_resolve(&sim->settings, SETTING_AMPLITUDE, is_tank(sim));
}

edge_kind world_edges(const world *sim) {
    return (edge_kind)settings_resolve(&sim->settings, SETTING_EDGES,
                                       apparatus_newest(&sim->apparatus, EVENT_SOURCE) != NULL);
}

double world_full_wind(const world *sim) {
    return settings_resolve(&sim->settings, SETTING_BREEZE, is_tank(sim));
}

bool world_is_as_is(const world *sim) {
    const settings *const all = &sim->settings;
    return all->as_is && sim->has_picture && all->mode == MODE_2D && all->look == LOOK_WATER &&
           all->horizon == HORIZON_OFF;
}

double world_wind(const world *sim) {
    return world_is_as_is(sim) ? 0 : world_full_wind(sim) * (1 - eased(sim->settings.lull));
}

double world_breeze(const world *sim) {
    const settings *const all = &sim->settings;
    const bool shows = !settings_show_pool(all)
                           ? all->look == LOOK_WATER
                           : settings_waves(all) == RIPPLE_WAVES_BREEZE && all->wave_height > 0;
    return shows ? world_wind(sim) : 0;
}

bool world_flows(const world *sim) {
    const settings *const all = &sim->settings;
    return settings_are_alive(all) &&
           (all->flow != FLOW_OFF || apparatus_newest(&sim->apparatus, EVENT_ARROW));
}

const char *world_bar_to_life(const world *sim) {
    const char *const bar = settings_bar_to_life(&sim->settings);
    return !bar && is_tank(sim) ? "a tank with a source or a meter" : bar;
}

point world_in_view_heights(const world *sim, point on_stage) {
    const point in_view = project(&sim->map, IN_STAGE, IN_VIEW, on_stage);
    return (point){in_view.x * aspect_of(sim->settings.size), in_view.y};
}
