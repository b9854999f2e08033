#include "workers.h"

#include "common/numbers.h"

#include <SDL.h>
#include <stdlib.h>

enum {
    MOST_USEFUL_WORKERS = 8 /* a frame is then bound by memory */
};

typedef struct worker {
    workers *crew;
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

static int work(void *context) {
    const worker *const self = context;
    const workers *const crew = self->crew;
    while (SDL_SemWait(self->start) == 0 && crew->task) {
        crew->task(crew->frame, (int32_t)(self - crew->members));
        SDL_SemPost(crew->finished);
    }
    return 0;
}

workers *workers_create(int32_t count) {
    workers *const crew = calloc(1, sizeof *crew);
    if (!crew) {
        return NULL;
    }
    const int32_t wanted = count > 0 ? count : smaller(SDL_GetCPUCount(), MOST_USEFUL_WORKERS);
    crew->finished = SDL_CreateSemaphore(0);
    for (crew->count = 1; crew->finished && crew->count < wanted; crew->count++) {
        worker *const member = &crew->members[crew->count];
        member->crew = crew;
        member->start = SDL_CreateSemaphore(0);
        member->thread = member->start ? SDL_CreateThread(work, "water", member) : NULL;
        if (!member->thread) {
            SDL_DestroySemaphore(member->start);
            break;
        }
    }
    return crew;
}

void workers_destroy(workers *crew) {
    if (!crew) {
        return;
    }
    crew->task = NULL;
    for (int32_t i = 1; i < crew->count; i++) {
        SDL_SemPost(crew->members[i].start);
        SDL_WaitThread(crew->members[i].thread, NULL);
        SDL_DestroySemaphore(crew->members[i].start);
    }
    SDL_DestroySemaphore(crew->finished);
    free(crew);
}

static void run_tasks(void *host, int32_t count, ripple_task *task, void *frame) {
    workers *const crew = host;
    crew->task = task;
    crew->frame = frame;
    for (int32_t i = 1; i < count; i++) {
        SDL_SemPost(crew->members[i].start);
    }
    task(frame, 0);
    for (int32_t i = 1; i < count; i++) {
        SDL_SemWait(crew->finished);
    }
}

ripple_status workers_lend(workers *crew, ripple_water *water) {
    return ripple_water_set_workers(water, crew->count, run_tasks, crew);
}
