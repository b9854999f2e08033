/* The ball in the 3D water look: it floats, bobs, can be carried, and stirs the field. */
#ifndef SIM_BALL_H
#define SIM_BALL_H

#include <stdbool.h>

#define BALL_RADIUS 0.8
#define BALL_DENSITY 0.22 /* the share of it that lies under still water */

enum {
    BALL_BUBBLES = 40
};

typedef struct bubble {
    double place[3];
    double radius; /* 0 once it has burst */
} bubble;

#define BUBBLE_RISE 0.022 /* units a step */

typedef struct ball {
    double place[3];
    double before[3];   /* its place a step ago */
    double velocity[3]; /* units a second */
    double roll[2];     /* radians about z and x */
    bool held;
    double hand[3]; /* where it is being carried to */
    bubble bubbles[BALL_BUBBLES];
} ball;

typedef struct world world;

/* Sets it afloat, at rest. */
void ball_launch(world *sim);
bool ball_is_out(const world *sim);
void ball_step(world *sim);
/* It follows a hand as the water's time passes, or at once while that is stopped. */
void ball_carry(world *sim, const double hand[3]);
/* Its place between steps. */
void ball_now(const world *sim, double place[3]);
bool ball_is_at_rest(const world *sim);

#endif
