/* Slow work on a thread of its own, so that the water keeps moving. Its end wakes the window. */
#ifndef APP_ERRAND_H
#define APP_ERRAND_H

#include <SDL.h>
#include <stdatomic.h>
#include <stdbool.h>

/* A zeroed errand is idle. It must stay where it is while it runs. */
typedef struct errand {
    SDL_Thread *thread;
    void (*work)(void *context);
    void *context;
    bool busy;
    atomic_bool done;
} errand;

/* Where no thread can be had, the work is done at once. */
void errand_start(errand *job, void (*work)(void *context), void *context);
/* True once for each errand, after its work has ended. */
bool errand_collect(errand *job);
/* As errand_collect, but waits for the end. */
bool errand_await(errand *job);

#endif
