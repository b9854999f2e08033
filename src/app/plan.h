/* What `ripple render` does with all that the user left to it: size, length, rain and the loop. */
#ifndef APP_PLAN_H
#define APP_PLAN_H

#include "film/facts.h"
#include "options.h"
#include "scene/scene_file.h"

settings plan_settings(output_kind kind, const scene *story, extent picture,
                       const film_facts *facts);

/* For --loop: makes the world repeat, and its drops with it. `lead` is how many frames must be
 * played unseen before the water itself repeats. */
bool plan_loop(world *water, timeline *events, int64_t *lead, problem *why);

#endif
