/* One thread for each task. */
#include "task.h"

#include <SDL.h>

void task_wake_window(void) {
    SDL_PushEvent(&(SDL_Event){.type = SDL_USEREVENT});
}

static int run(void *context) {
    task *const self = context;
    self->work(self->context);
    self->done = true;
    task_wake_window();
    return 0;
}

void task_start(task *self, void (*work)(void *context), void *context) {
    *self = (task){.work = work, .context = context, .busy = true};
    self->thread = SDL_CreateThread(run, "task", self);
    if (!self->thread) {
        run(self);
    }
}

void task_wait(task *self) {
    SDL_WaitThread(self->thread, NULL);
    self->thread = NULL;
}

bool task_collect(task *self) {
    if (!self->busy || !self->done) {
        return false;
    }
    task_wait(self); /* the thread has only to return */
    self->busy = false;
    return true;
}
