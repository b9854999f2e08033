/* Tick, sleep until the deadline or an event, and take all the events that have come. */
#include "driver.h"

#include "common/memory.h"
#include "common/numbers.h"
#include "desktop/native.h"
#include "window.h"

#include <stdlib.h>

static const double LONGEST_REST = 3600; /* seconds */
/* A flood of input must not keep frames from being drawn. */
static const double LONGEST_INPUT = 0.05;

/* One, or with --monitor all one for each monitor. When one ends, all do. */
typedef struct window_list {
    window *items;
    int32_t count;
} window_list;

/* NULL while all are running. */
static const window *first_ended(window_list all) {
    for (int32_t i = 0; i < all.count; i++) {
        if (all.items[i].status != WINDOW_RUNNING) {
            return &all.items[i];
        }
    }
    return NULL;
}

/* 0 for an event that is about no window in particular. */
static uint32_t window_id_of(window_list all, const SDL_Event *input) {
    if (input->type >= SDL_FINGERDOWN && input->type <= SDL_FINGERMOTION) {
        return input->tfinger.windowID;
    }
    if (input->type >= SDL_DROPFILE && input->type <= SDL_DROPCOMPLETE) {
        /* Only one window may free the text, so a drop on the program's icon goes to the first. */
        return input->drop.windowID ? input->drop.windowID
                                    : SDL_GetWindowID(all.items->display.window);
    }
    /* Window, key and mouse events all have it in the same place. */
    const bool has_id = input->type == SDL_WINDOWEVENT ||
                        (input->type >= SDL_KEYDOWN && input->type <= SDL_MOUSEWHEEL &&
                         input->type != SDL_KEYMAPCHANGED);
    return has_id ? input->window.windowID : 0;
}

static void dispatch(window_list all, const SDL_Event *input) {
    const uint32_t id = window_id_of(all, input);
    for (int32_t i = 0; i < all.count; i++) {
        if (id == 0 || id == SDL_GetWindowID(all.items[i].display.window)) {
            window_event(&all.items[i], input, os_seconds());
        }
        if (all.items[i].status == WINDOW_QUITTING) {
            window_confirm_quit(&all.items[i]);
        }
    }
}

static void drive(window_list all) {
    for (double deadline = 0; !first_ended(all);) {
        SDL_Event input;
        bool arrived = SDL_WaitEventTimeout(
            &input, rounded(clamped(deadline - os_seconds(), 0, LONGEST_REST) * 1000));
        for (const double end = os_seconds() + LONGEST_INPUT; arrived;) {
            dispatch(all, &input);
            arrived = !first_ended(all) && os_seconds() < end && SDL_PollEvent(&input);
        }
        deadline = INFINITY;
        for (int32_t i = 0; i < all.count && !first_ended(all); i++) {
            deadline = fmin(deadline, window_tick(&all.items[i], os_seconds()));
        }
    }
}

bool window_run(const launch *request, problem *why) {
    os_quit_on_hangup();
    native_start();
    const int32_t wanted = request->monitor == MONITOR_ALL && display_start(why)
                               ? larger(placement_monitor_count(), 1)
                               : 1;
    window_list all = {allocate((size_t)wanted * sizeof *all.items), 0};
    bool done = true;
    while (done && all.count < wanted) {
        launch own = *request;
        own.is_one_of_several = wanted > 1;
        own.monitor = wanted > 1 ? all.count + 1 : request->monitor;
        /* The wallpapers draw in turn, so each gets one thread for every monitor. */
        if (wanted > 1 && own.flags.wallpaper && !own.flags.given[SETTING_THREADS]) {
            settings_put(&own.flags, SETTING_THREADS,
                         (value){{smaller(wanted, SDL_GetCPUCount())}});
        }
        done = window_open(&all.items[all.count++], &own, why);
    }
    if (done) {
        drive(all);
        done = first_ended(all)->status == WINDOW_DONE ||
               FAIL(why, "%s", first_ended(all)->failure.text);
    }
    while (all.count > 0) {
        window_close(&all.items[--all.count]);
    }
    SDL_Quit();
    free(all.items);
    return done;
}
