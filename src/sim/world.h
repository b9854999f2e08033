/* The one body of water that both views show, and its time. Only events change it. */
#ifndef SIM_WORLD_H
#define SIM_WORLD_H

#include "ball.h"
#include "grid.h"
#include "meters.h"
#include "shore.h"
#include "timeline.h"

typedef struct world {
    settings settings;
    double natural_aspect; /* the picture's own */
    double picture_aspect; /* the stage's: that of --shape, or else the mask, the depth or the
                              picture */
    grid_shape grid;
    ripple_field *field;
    ripple_swell *swell;    /* the pool's */
    ripple_swell *breeze;   /* the pond's */
    double cells_per_unit;  /* of the swells, in the flat 2D view */
    double found_waterline; /* the picture's, for --horizon auto */
    bool has_picture;       /* the user's own, and not a bed */
    ball ball;
    apparatus apparatus;
    meters meters;

    shore shore;
    uint8_t *wet_cells;   /* what the field was given; NULL for no shore */
    uint8_t *depth_cells; /* likewise, or NULL for no shallows */
    bool shore_is_laid;   /* all three are up to date, as they are after any advance */
    int64_t shores_laid;  /* changes with any of them */
    int64_t loop_steps;   /* after which all repeats; 0 for never */

    int64_t time;                         /* ticks on the viewer's clock */
    int64_t water_time;                   /* ticks on the water's clock, which runs at --speed */
    int64_t step;                         /* steps taken */
    int64_t paced_time, paced_water_time; /* both clocks when the speed last changed */
} world;

/* The size must be set. On failure there is nothing to close. */
bool world_open(world *sim, const settings *initial, double picture_aspect, problem *why);
void world_close(world *sim);

/* Moves on to a time, taking the events that are due on the way. The result does not depend on
 * the times stopped at before. An event that fails is dropped, and the world stays usable. It stops
 * short at an event that needs files, which is left for the caller. */
bool world_advance(world *sim, timeline *queue, int64_t time, problem *why);
bool world_set(world *sim, setting_id id, value chosen, problem *why);
bool world_set_picture_aspect(world *sim, double picture_aspect, problem *why);
/* Counts the water's time afresh from now, so that a world restarted here rounds it alike. */
void world_mark(world *sim);
/* The plots and the stopwatch start afresh. */
void world_zero_meters(world *sim);

/* The mask is taken over. The kind is EVENT_MASK or EVENT_DEPTH. */
bool world_load_mask(world *sim, event_kind kind, mask loaded, problem *why);
/* Makes the rain, the sources and the swell repeat after this many steps. */
void world_set_loop(world *sim, int64_t steps);
/* The nearest period, in steps, that fits the loop a whole number of times. */
double world_fitted_period(const world *sim, double steps);

/* The step that this one repeats, or else itself. */
int64_t world_step_in_loop(const world *sim, int64_t step);

/* Where the present lies between the step before (0) and the last step (1). */
float world_blend(const world *sim);
/* Seconds on the water's clock. */
double world_seconds(const world *sim);
/* A lake's, as a fraction of the picture's height. */
static inline double world_waterline(const world *sim) {
    return sim->settings.horizon == HORIZON_AUTO ? sim->found_waterline : sim->settings.horizon;
}

/* How far what lies under the water is tinted, from 0 to 1. */
static inline double world_tint(const world *sim) {
    return settings_tint(&sim->settings, sim->has_picture);
}

/* The wind's strength now, in the looks that have any. */
double world_breeze(const world *sim);
/* Whether nothing moves, unless it is the breeze or the ball. */
bool world_is_calm(const world *sim);
/* Whether frames will stay the same until the next event. */
bool world_is_still(const world *sim);

#endif
