/* Keeps the world's list of bodies as the settings ask, and moves them all on. */
#ifndef SIM_BODIES_BODIES_H
#define SIM_BODIES_BODIES_H

#include "roster.h"

/* Launches or removes the ball, as the settings ask. */
void bodies_follow_settings(world *sim);
/* The same for the fish and the lilies. They keep off land, so the shore must be laid first. */
void bodies_follow_life(world *sim);
/* Removes them all, to be launched afresh. */
void bodies_restart(world *sim);
/* Holds the ball for a number of 0, or else that one of the pads and flowers, counted from 1. It
 * moves toward the goal as time passes, or jumps there while paused. */
void bodies_carry(world *sim, int32_t number, const double goal[3]);
void bodies_let_go(world *sim);
void bodies_step(world *sim);
/* Fails if fish or lilies are asked for where they cannot show. */
bool bodies_check_life(const world *sim, problem *why);
/* Whether neither they nor their bubbles will move until something stirs them. */
bool bodies_are_at_rest(const world *sim);

#endif
