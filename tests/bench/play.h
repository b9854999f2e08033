/* What the benchmarks of the whole program share: a command line's scene, played frame by frame. */
#ifndef BENCH_PLAY_H
#define BENCH_PLAY_H

#include "cli/options.h"
#include "sim/simulation.h"

/* Ends the program with the problem unless `done`. */
void insist(bool done, const problem *why);

/* The arguments end with NULL. */
options options_of(const char *const *arguments);

/* Moves on by a sixtieth of a second. */
void play_frame(world *sim);
/* Plays until the rain has spread over the whole surface. */
void play_opening(world *sim);

/* The seconds that a program takes to run. The arguments end with NULL. */
double time_program(const char *const *arguments);

#endif
