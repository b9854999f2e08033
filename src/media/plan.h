/* Decides what the user left unsaid about a render: size, length, rate and the loop. */
#ifndef MEDIA_PLAN_H
#define MEDIA_PLAN_H

#include "files/document.h"
#include "output_kind.h"
#include "sim/world.h"
#include "video/facts.h"

/* Adds to `notes` what the user would not expect of the result, with "; " before each. */
settings plan_settings(output_kind kind, const document *work, extent picture,
                       const video_facts *facts, problem *notes);
/* Whether the defaults leave nothing to move in a clip. `all` is the planned settings. */
bool plan_is_motionless(const document *work, const settings *all, const video_facts *facts);

/* --loop needs no cross-fade: whatever stirs the water repeats, so in time the water does too. A
 * round is one length of the clip. A zeroed loop repeats nothing. */
typedef struct loop {
    timeline stirs; /* of the first round; the owner frees it */
    double seconds;
    int64_t lead;       /* frames to play unseen before the water itself repeats */
    int64_t next_round; /* whose stirs are still to be queued */
} loop;

/* Fails if the script holds something that cannot repeat. */
bool loop_check(const document *work, problem *why);
/* Makes the world repeat, and takes note of its drops and strokes. */
void loop_open(loop *self, world *sim, const timeline *queue);
/* Queues the rounds that begin by a time; only those, so that memory does not grow. */
void loop_queue(loop *self, timeline *queue, int64_t time);

#endif
