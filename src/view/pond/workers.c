#include "workers.h"

#include "common/memory.h"
#include "common/numbers.h"

#include <SDL.h>
#include <stdlib.h>

enum {
    MOST_USEFUL_WORKERS = 8 /* with more, memory bandwidth is the limit */
};

typedef struct worker {
    workers *threads;
    SDL_Thread *thread;
    SDL_sem *start;
} worker;

struct workers {
    int32_t count;
    SDL_sem *finished;
    ripple_task *task; /* NULL tells a thread to end */
    void *frame;
    worker members[RIPPLE_MAX_WORKERS]; /* the first is the caller, and unused */
};

/* A frame's stages follow each other sooner than a sleeping thread can wake. So this spins for a
 * quarter of a millisecond before it sleeps. */
static bool spin_and_wait(SDL_sem *signal) {
    const uint64_t end = SDL_GetPerformanceCounter() + SDL_GetPerformanceFrequency() / 4000;
    while (SDL_SemValue(signal) == 0 && SDL_GetPerformanceCounter() < end) {
    }
    return SDL_SemWait(signal) == 0;
}

static int work(void *context) {
    const worker *const self = context;
    const workers *const threads = self->threads;
    while (spin_and_wait(self->start) && threads->task) {
        threads->task(threads->frame, (int32_t)(self - threads->members));
        SDL_SemPost(threads->finished);
    }
    return 0;
}

workers *workers_create(int32_t count) {
    workers *const threads = allocate(sizeof *threads);
    const int32_t wanted = count > 0 ? count : smaller(SDL_GetCPUCount(), MOST_USEFUL_WORKERS);
    threads->finished = SDL_CreateSemaphore(0);
    for (threads->count = 1; threads->finished && threads->count < wanted; threads->count++) {
        worker *const member = &threads->members[threads->count];
        member->threads = threads;
        member->start = SDL_CreateSemaphore(0);
        member->thread = member->start ? SDL_CreateThread(work, "water", member) : NULL;
        if (!member->thread) {
            SDL_DestroySemaphore(member->start);
            break;
        }
    }
    return threads;
}

void workers_destroy(workers *threads) {
    threads->task = NULL;
    for (int32_t i = 1; i < threads->count; i++) {
        SDL_SemPost(threads->members[i].start);
        SDL_WaitThread(threads->members[i].thread, NULL);
        SDL_DestroySemaphore(threads->members[i].start);
    }
    SDL_DestroySemaphore(threads->finished);
    free(threads);
}

void workers_run(void *host, int32_t count, ripple_task *task, void *frame) {
    workers *const threads = host;
    threads->task = task;
    threads->frame = frame;
    for (int32_t i = 1; i < count; i++) {
        SDL_SemPost(threads->members[i].start);
    }
    task(frame, 0);
    for (int32_t i = 1; i < count; i++) {
        spin_and_wait(threads->finished);
    }
}

int32_t workers_count(const workers *threads) {
    return threads->count;
}
