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
static const double COUNT_SECONDS = 0.5; /* between two counts of the monitors */

/* One, or with --monitor all one for each monitor. When one ends, all do. */
typedef struct window_list {
    const launch *request;
    window *items[MOST_MONITORS]; /* owned */
    int32_t count;
    int32_t monitors;  /* at the last count */
    double next_count; /* seconds */
} window_list;

/* NULL while all are running. */
static const window *first_ended(const window_list *all) {
    for (int32_t i = 0; i < all->count; i++) {
        if (all->items[i]->status != WINDOW_RUNNING) {
            return all->items[i];
        }
    }
    return NULL;
}

/* 0 for an event that is about no window in particular. */
static uint32_t window_id_of(const window_list *all, const SDL_Event *input) {
    if (input->type >= SDL_FINGERDOWN && input->type <= SDL_FINGERMOTION) {
        return input->tfinger.windowID;
    }
    if (input->type >= SDL_DROPFILE && input->type <= SDL_DROPCOMPLETE) {
        /* Only one window may free the text, so a drop on the program's icon goes to the first. */
        return input->drop.windowID ? input->drop.windowID
                                    : SDL_GetWindowID(all->items[0]->display.window);
    }
    /* Window, key and mouse events all have it in the same place. */
    const bool has_id = input->type == SDL_WINDOWEVENT ||
                        (input->type >= SDL_KEYDOWN && input->type <= SDL_MOUSEWHEEL &&
                         input->type != SDL_KEYMAPCHANGED);
    return has_id ? input->window.windowID : 0;
}

static void dispatch(const window_list *all, const SDL_Event *input) {
    const uint32_t id = window_id_of(all, input);
    for (int32_t i = 0; i < all->count; i++) {
        if (id == 0 || id == SDL_GetWindowID(all->items[i]->display.window)) {
            window_event(all->items[i], input, os_seconds());
        }
        if (all->items[i]->status == WINDOW_QUITTING) {
            window_confirm_quit(all->items[i]);
        }
    }
}

static void close_last(window_list *all) {
    window_close(all->items[--all->count]);
    free(all->items[all->count]);
}

/* Opens or closes windows until there are this many. */
static bool fit_count(window_list *all, int32_t wanted, problem *why) {
    while (all->count > wanted) {
        close_last(all);
    }
    while (all->count < wanted) {
        launch own = *all->request;
        own.is_one_of_several = wanted > 1;
        own.monitor = wanted > 1 ? all->count + 1 : own.monitor;
        /* The wallpapers draw in turn, so each gets one thread for every monitor. */
        if (wanted > 1 && own.flags.wallpaper && !own.flags.given[SETTING_THREADS]) {
            settings_put(&own.flags, SETTING_THREADS,
                         (value){{smaller(wanted, SDL_GetCPUCount())}});
        }
        all->items[all->count] = allocate(sizeof(window));
        if (!window_open(all->items[all->count++], &own, why)) {
            close_last(all);
            return false;
        }
    }
    return true;
}

/* A new monitor's window reads the files again. If they have gone, the other windows carry on. */
static void follow_monitors(window_list *all, double now) {
    if (!all->request->flags.wallpaper || all->request->monitor != MONITOR_ALL ||
        now < all->next_count) {
        return;
    }
    const int32_t before = all->monitors;
    problem why;
    all->next_count = now + COUNT_SECONDS;
    all->monitors = larger(placement_monitor_count(all->request), 1);
    if (all->monitors != before && !fit_count(all, all->monitors, &why)) {
        os_report(why.text);
    }
}

static void drive(window_list *all) {
    for (double deadline = 0; !first_ended(all);) {
        SDL_Event input;
        bool arrived =
            placement_wait(all->request, clamped(deadline - os_seconds(), 0, LONGEST_REST), &input);
        for (const double end = os_seconds() + LONGEST_INPUT; arrived;) {
            dispatch(all, &input);
            arrived = !first_ended(all) && os_seconds() < end && SDL_PollEvent(&input);
        }
        if (!first_ended(all)) {
            follow_monitors(all, os_seconds());
        }
        deadline = INFINITY;
        for (int32_t i = 0; i < all->count && !first_ended(all); i++) {
            deadline = fmin(deadline, window_tick(all->items[i], os_seconds()));
            if (all->items[i]->status == WINDOW_MOVED) {
                window_reopen_display(all->items[i]);
            }
        }
    }
}

bool window_run(const launch *request, problem *why) {
    os_quit_on_hangup();
    native_start();
    window_list all = {request, .monitors = 1};
    bool done = placement_start(request, why);
    if (done && request->monitor == MONITOR_ALL && display_start(why)) {
        all.monitors = larger(placement_monitor_count(request), 1);
    }
    done = done && fit_count(&all, all.monitors, why);
    if (done) {
        drive(&all);
        done = first_ended(&all)->status == WINDOW_DONE ||
               FAIL(why, "%s", first_ended(&all)->failure.text);
    }
    while (all.count > 0) {
        close_last(&all);
    }
    SDL_Quit();
    return done;
}
