/* One thread for each job, joined when it is collected. */
#include "job.h"

static int run(void *context) {
    job *const self = context;
    self->work(self->context);
    self->done = true;
    SDL_PushEvent(&(SDL_Event){.type = SDL_USEREVENT});
    return 0;
}

void job_start(job *self, void (*work)(void *context), void *context) {
    *self = (job){.work = work, .context = context, .busy = true};
    self->thread = SDL_CreateThread(run, "job", self);
    if (!self->thread) {
        run(self);
    }
}

bool job_await(job *self) {
    const bool was_busy = self->busy;
    SDL_WaitThread(self->thread, NULL);
    self->thread = NULL;
    self->busy = false;
    return was_busy;
}

bool job_collect(job *self) {
    return self->busy && self->done && job_await(self);
}
