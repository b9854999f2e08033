/* A simulated user, who sees where a result is wrong and draws the next swipe. */
#ifndef TESTS_PHOTO_USER_H
#define TESTS_PHOTO_USER_H

#include "photo/swipe.h"
#include "sim/mask.h"

/* The swipe crosses the largest connected region of one kind of error. It is the longest straight
 * line through the region's deepest point that stays a third as deep. Levels from 128 are water,
 * and `found` may be zeroed, for none. Returns false if nothing is wrong. */
bool user_swipe(const mask *truth, const mask *found, swipe *next);

#endif
