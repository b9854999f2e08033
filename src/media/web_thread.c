/* A page may have no threads, since plain hosts do not send the headers that they need. */
#include "thread.h"

#include "common/web_fibers.h"
#include "os/system.h"

static const double TURN_SECONDS = 0.008;

thread *thread_start(int (*run)(void *context), void *context) {
    return (thread *)fiber_start(run, context, THREAD_STACK_BYTES);
}

void thread_join(thread *self) {
    if (self) {
        fiber_join((fiber *)self);
    }
}

/* The window has a turn after every task's. */
void thread_wake_window(void) {
    fiber_give_way();
}

void thread_give_way(void) {
    static double resumed;
    if (os_seconds() - resumed >= TURN_SECONDS) {
        fiber_give_way();
        resumed = os_seconds();
    }
}
