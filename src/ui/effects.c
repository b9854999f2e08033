/* A setting with no case here is as it is stored, and always matters, unless it is the pool's. */
#include "effects.h"

#include <math.h>

/* The same direction, within the one turn that its slider spans. */
static double on_slider(setting_id id, double degrees) {
    const double low = SETTINGS[id].controls[0].span.low;
    return degrees + (degrees < low ? 360 : 0) - (degrees > low + 360 ? 360 : 0);
}

double setting_in_effect(const player *playing, setting_id id, int32_t part) {
    const world *const sim = &playing->sim;
    const settings *const all = &sim->settings;
    switch (id) {
    case SETTING_BED:
        return playing->shown.file ? -1 : all->bed;
    case SETTING_CLOSE_UP:
        return fmax(all->close_up.zoom, 1);
    case SETTING_HORIZON:
        return sim->map.waterline;
    case SETTING_SUN:
        return part == 0 ? on_slider(id, settings_sun(all).around) : settings_sun(all).up;
    case SETTING_WIND:
        return on_slider(id, all->wind);
    case SETTING_TINT:
        return world_tint(sim);
    case SETTING_BREEZE:
        return world_full_wind(sim);
    case SETTING_DAMPING:
        return world_damping(sim);
    case SETTING_EDGES:
        return world_edges(sim);
    case SETTING_WAVES:
        return settings_waves(all);
    default:
        return settings_get(all, id).part[part];
    }
}

bool setting_matters(const world *sim, setting_id id, int32_t part) {
    const settings *const all = &sim->settings;
    const bool is_3d = all->mode == MODE_3D;
    const bool is_pool = settings_show_pool(all);
    const bool is_lake = settings_have_lake(all);
    const bool is_lit = all->look == LOOK_WATER && !settings_show_heights(all);
    const bool swell_is_breeze =
        all->waves == WAVES_BREEZE || (all->waves == WAVES_AUTO && all->look == LOOK_WATER);
    const bool shows_breeze = is_pool ? swell_is_breeze && all->wave_height > 0 : is_lit;
    const bool blows = shows_breeze && world_full_wind(sim) > 0;
    switch (id) {
    case SETTING_BREEZE:
        return shows_breeze;
    case SETTING_WIND:
    case SETTING_WAVE_SIZE:
        return blows;
    case SETTING_SUN:
        return is_lit && (part == 1 || is_pool || (blows && !is_lake));
    case SETTING_REFRACTION:
    case SETTING_HIGHLIGHTS:
        return is_lit;
    case SETTING_TINT:
        return !settings_show_heights(all);
    case SETTING_LOOK:
    case SETTING_EDGES:
    case SETTING_CONTRAST:
        return !is_lake;
    case SETTING_FISH:
    case SETTING_LILIES:
        return world_has_life(sim);
    case SETTING_TILT:
        return !is_lake && !is_3d && all->look == LOOK_WATER;
    case SETTING_HORIZON:
        return is_lake && sim->map.waterline > 0;
    case SETTING_EXTEND:
        return is_lake && all->flood;
    case SETTING_FLOW_SPEED:
        return world_flows(sim);
    case SETTING_SOFT_EDGE:
        return !is_3d && shore_exists(&sim->shore);
    case SETTING_CLOSE_UP:
        return !is_3d && all->look == LOOK_WATER;
    case SETTING_SOURCES:
        return apparatus_newest(&sim->apparatus, EVENT_SOURCE) != NULL;
    case SETTING_SHARPNESS:
        return is_pool && all->wave_height > 0;
    default:
        return SETTINGS[id].group != GROUP_POOL || is_pool;
    }
}
