/* Tick, sleep until the deadline or an event, and take all the events that have come. */
#include "driver.h"

#include "common/numbers.h"
#include "desktop/monitors.h"
#include "window.h"

#include <stdlib.h>

static const double LONGEST_REST = 3600; /* seconds */
/* A flood of input must not keep frames from being drawn. */
static const double LONGEST_INPUT = 0.05;

static void drive(window *self) {
    for (double deadline = 0; self->life == WINDOW_RUNNING;) {
        SDL_Event input;
        bool arrived = SDL_WaitEventTimeout(
            &input, rounded(clamped(deadline - os_seconds(), 0, LONGEST_REST) * 1000));
        for (const double end = os_seconds() + LONGEST_INPUT; arrived;) {
            if (display_is_back(&input)) {
                view_forget_drawn(self->out.drawing);
            }
            window_event(self, &input, os_seconds());
            arrived = self->life == WINDOW_RUNNING && os_seconds() < end && SDL_PollEvent(&input);
        }
        if (self->life == WINDOW_RUNNING) {
            deadline = window_tick(self, os_seconds());
        }
    }
}

static bool run_one(const launch *asked, const char *ripple, problem *why) {
    window self;
    bool done = window_open(&self, asked, ripple, why);
    if (done) {
        drive(&self);
        done = self.life == WINDOW_DONE || FAIL(why, "%s", self.failure.text);
    }
    window_close(&self);
    return done;
}

bool window_run(const launch *asked, problem *why) {
    char *const ripple = os_own_path();
    os_quit_on_hangup();
    const int32_t monitors = asked->monitor == MONITOR_ALL && ripple && display_start(why)
                                 ? placement_monitor_count()
                                 : 1;
    const bool done =
        monitors > 1 ? monitors_run(asked, ripple, monitors, why) : run_one(asked, ripple, why);
    SDL_Quit();
    free(ripple);
    return done;
}
