/* Slow work on a thread of its own, so that the water keeps moving. Its end is an SDL event. */
#ifndef MEDIA_JOB_H
#define MEDIA_JOB_H

#include <SDL.h>
#include <stdatomic.h>
#include <stdbool.h>

/* A zeroed job is idle. It must stay where it is while it runs. */
typedef struct job {
    SDL_Thread *thread;
    void (*work)(void *context);
    void *context;
    bool busy;
    atomic_bool done;
} job;

/* Where no thread can be had, the work is done at once. */
void job_start(job *self, void (*work)(void *context), void *context);
/* True once for each job, after its work has ended. */
bool job_collect(job *self);
/* As job_collect, but waits for the end. */
bool job_await(job *self);

#endif
