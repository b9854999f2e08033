/* The ball in the 3D water look: it floats, bobs, can be carried, and stirs the field. */
#ifndef SIM_BALL_H
#define SIM_BALL_H

#include <stdbool.h>

#define BALL_RADIUS 0.8
#define BALL_DENSITY 0.22 /* the share of it that lies under still water */

typedef struct ball {
    double place[3];
    double before[3];   /* its place a step ago */
    double velocity[3]; /* units a second */
    double roll[2];     /* radians about z and x */
    bool held;
    double hand[3]; /* where it is being carried to */
} ball;

typedef struct world world;

/* Sets it afloat, at rest. */
void ball_launch(world *sim);
bool ball_is_out(const world *sim);
void ball_step(world *sim);
/* Its place between steps. */
void ball_now(const world *sim, double place[3]);
bool ball_is_at_rest(const world *sim);

#endif
