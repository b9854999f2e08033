/* The one body of water that both views show, and its time. The window, `ripple render`, the
 * tests and the benchmarks all move it on through world_advance. */
#ifndef SCENE_WORLD_H
#define SCENE_WORLD_H

#include "ball.h"
#include "grid.h"
#include "timeline.h"

typedef struct world {
    settings settings;
    double picture_aspect;
    grid_shape grid;
    ripple_field *field;
    ripple_swell *swell;
    ball ball;

    int64_t time;                         /* ticks on the viewer's clock */
    int64_t water_time;                   /* ticks on the water's clock, which runs at --speed */
    int64_t step;                         /* steps taken */
    int64_t paced_time, paced_water_time; /* both clocks when the speed last changed */
} world;

/* The size must be set. On failure there is nothing to close. */
bool world_open(world *water, const settings *initial, double picture_aspect, problem *why);
void world_close(world *water);

/* Moves on to a time, taking the events that are due on the way. The result does not depend on
 * the times stopped at before. An event that fails is dropped, and the world stays usable. */
bool world_advance(world *water, timeline *queue, int64_t time, problem *why);
bool world_set_picture_aspect(world *water, double picture_aspect, problem *why);

/* Where the present lies between the step before (0) and the last step (1). */
float world_blend(const world *water);
/* Seconds on the water's clock. */
double world_seconds(const world *water);
/* Whether frames will stay the same until the next event. */
bool world_is_still(const world *water);

#endif
