/* SDL's threads. */
#include "thread.h"

#include <SDL.h>

thread *thread_start(int (*run)(void *context), void *context) {
    return (thread *)SDL_CreateThreadWithStackSize(run, "task", THREAD_STACK_BYTES, context);
}

void thread_join(thread *self) {
    SDL_WaitThread((SDL_Thread *)self, NULL);
}

void thread_wake_window(void) {
    SDL_PushEvent(&(SDL_Event){.type = SDL_USEREVENT});
}

void thread_give_way(void) {}
