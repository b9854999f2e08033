/* --loop needs no cross-fade: whatever stirs the water repeats, so in time the water does too. */
#ifndef EXPORT_LOOP_H
#define EXPORT_LOOP_H

#include "sim/simulation.h"

/* A zeroed one repeats nothing. A round is one length of the clip. */
typedef struct loop {
    timeline stirs; /* of the first round; the owner frees it */
    double seconds;
    int64_t lead;       /* frames to play unseen before the water itself repeats */
    int64_t next_round; /* whose stirs are still to be queued */
} loop;

/* Makes the world repeat, and takes note of its drops and strokes. */
void loop_open(loop *self, world *sim, const timeline *queue);
/* Queues the rounds that begin by a time. */
void loop_queue(loop *self, timeline *queue, int64_t time);

#endif
