/* One thread for each errand, joined when it is collected. */
#include "errand.h"

static int run(void *context) {
    errand *const job = context;
    job->work(job->context);
    job->done = true;
    SDL_PushEvent(&(SDL_Event){.type = SDL_USEREVENT});
    return 0;
}

void errand_start(errand *job, void (*work)(void *context), void *context) {
    *job = (errand){.work = work, .context = context, .busy = true};
    job->thread = SDL_CreateThread(run, "errand", job);
    if (!job->thread) {
        run(job);
    }
}

bool errand_await(errand *job) {
    const bool was_busy = job->busy;
    SDL_WaitThread(job->thread, NULL);
    job->thread = NULL;
    job->busy = false;
    return was_busy;
}

bool errand_collect(errand *job) {
    return job->busy && job->done && errand_await(job);
}
