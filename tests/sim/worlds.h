/* Setting up a world in a line, moving it on and measuring it. Any failure ends the test. */
#ifndef TESTS_SIM_WORLDS_H
#define TESTS_SIM_WORLDS_H

#include "sim/simulation.h"

/* `choices` is such as "look=classic size=64x48". Unless told, it is 640x400 with no breeze. */
world world_of(const char *choices, double picture_aspect);
/* A built-in scene, or a scene's text, at its start in a view of 1280x720. */
world world_of_scene(const char *name_or_text);
/* Carries out the events of a scene's text now. */
void arrange(world *sim, const char *text);
/* Changes settings now, through events. */
void change(world *sim, const char *choices);
void drop_at(world *sim, double x, double y);
/* Moves on by this many sixtieths of a second. */
void run_steps(world *sim, int32_t steps);

int32_t height_at(const world *sim, int32_t x, int32_t y);
void assert_same_heights(const world *a, const world *b);

/* The squared heights, taken as a mass. Lengths are in cells. */
typedef struct disturbance {
    double energy;
    point centre, spread; /* the spread is the standard deviation */
} disturbance;

disturbance disturbance_of(const world *sim);

#endif
