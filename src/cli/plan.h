/* What `ripple render` does with all that the user left to it: size, length, rain and the loop. */
#ifndef CLI_PLAN_H
#define CLI_PLAN_H

#include "options.h"
#include "video/facts.h"

settings plan_settings(output_kind kind, const document *work, extent picture,
                       const video_facts *facts);

/* For --loop: makes the world repeat, and its drops with it. `lead` is how many frames must be
 * played unseen before the water itself repeats. */
bool plan_loop(world *sim, timeline *events, int64_t *lead, problem *why);

#endif
