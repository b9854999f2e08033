/* The one body of water that both views show, and its time. simulation.h changes it. */
#ifndef SIM_WORLD_H
#define SIM_WORLD_H

#include "bodies/body.h"
#include "flow/current.h"
#include "projection.h"
#include "shore.h"
#include "tank/caption.h"
#include "tank/meters.h"
#include "timeline.h"

typedef struct world {
    settings settings;
    projection map;
    ripple_field *field;
    ripple_swell *swells[RIPPLE_WAVES_BREEZE + 1]; /* one of each kind */
    ripple_swell *swell;                           /* the one of them that the pool shows */
    ripple_swell *breeze;                          /* the pond's */
    double cells_per_unit;       /* cells of the flat 2D view for each of the swells' units */
    double found_waterline;      /* the picture's, for --horizon auto */
    bool has_picture;            /* the picture is the user's own, and not a bed */
    char caption[CAPTION_BYTES]; /* empty for none */
    bodies bodies;
    lily_plot planting[2][MOST_PADS]; /* of the pads, and of the flowers; see bodies/planting.h */
    struct habitat *habitat;          /* NULL until there are fish or food; see bodies/habitat.h */
    apparatus apparatus;
    oscillators oscillators;
    meters meters;
    current current;
    int64_t pictures_set; /* goes up whenever shore.picture changes */

    shore shore;
    uint8_t *wet_cells;   /* what the field was given; NULL for no shore */
    uint8_t *depth_cells; /* likewise, or NULL for no shallows */
    bool shore_is_laid;   /* the shore and both sets of cells are up to date */
    int64_t shores_laid;  /* goes up whenever they change */
    range shore_changes[KEPT_SHORE_CHANGES][2]; /* where, by that count; see shore.changed */
    int64_t loop_steps;                         /* after which all repeats; 0 for never */

    int64_t time;                       /* ticks on the viewer's clock */
    int64_t water_time;                 /* ticks on the water's clock, which runs at --speed */
    int64_t step;                       /* steps taken */
    int64_t base_time, base_water_time; /* both clocks when the speed last changed */

    int64_t video_time; /* ticks into the video under the water; a pause stops them */
    int64_t video_cue;  /* what that was last set to, by a seek or a new picture */
    int64_t seeks;
} world;

/* The nearest period, in steps, that fits the loop a whole number of times. */
double world_fitted_period(const world *sim, double steps);

/* The step's place within the loop, or the step itself if there is no loop. */
int64_t world_step_in_loop(const world *sim, int64_t step);

/* Where the present lies between the step before (0) and the last step (1). */
float world_blend(const world *sim);
/* Seconds on the water's clock. */
double world_seconds(const world *sim);
/* How far what lies under the water is tinted, from 0 to 1. */
static inline double world_tint(const world *sim) {
    return settings_tint(&sim->settings, sim->has_picture);
}

/* These settings, with `auto` resolved for the apparatus. */
int32_t world_damping(const world *sim);
double world_amplitude(const world *sim);
edge_kind world_edges(const world *sim);
double world_full_wind(const world *sim); /* `breeze`, before any lull */

/* Whether a photo shows untouched, because nothing has been chosen for it yet. */
bool world_is_as_is(const world *sim);
/* The wind's strength now, from 0 to 1. */
double world_wind(const world *sim);
/* The same, but 0 in a look that does not show it. */
double world_breeze(const world *sim);
/* Whether a lake has a current, by --flow or by arrows. A flood never has. */
bool world_flows(const world *sim);

/* What keeps fish and lilies out of this water, to follow "in", or NULL if nothing does. */
const char *world_bar_to_life(const world *sim);
static inline bool world_has_life(const world *sim) {
    return !world_bar_to_life(sim);
}

/* A point of the stage in the 2D view, with the view's height as the unit along both sides. */
point world_in_view_heights(const world *sim, point on_stage);

#endif
