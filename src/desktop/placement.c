/* Turns the flags into a place, and checks that there is such a place. */
#include "placement.h"

#include "backgrounds.h"
#include "common/numbers.h"
#include "common/text.h"
#include "os/system.h"
#include "wallpaper.h"

/* Between two checks. */
static const double HOST_SECONDS = 0.5;
static const double BATTERY_SECONDS = 5;

static const background_system *system_for(const launch *request) {
    static const background_system *found;
    found = found || !request->flags.wallpaper ? found : background_system_find();
    return request->flags.wallpaper ? found : NULL;
}

bool placement_start(const launch *request, problem *why) {
    if (system_for(request) && system_for(request)->wait) {
        SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, "offscreen", SDL_HINT_OVERRIDE);
    }
    return !request->flags.wallpaper || (display_start(why) && wallpaper_can_work(why));
}

bool placement_wait(const launch *request, double seconds, SDL_Event *input) {
    const background_system *const system = system_for(request);
    if (system && system->wait) {
        system->wait(seconds);
        return SDL_PollEvent(input);
    }
    return SDL_WaitEventTimeout(input, rounded(seconds * 1000));
}

static int32_t list_monitors(const background_system *system, SDL_Rect bounds[MOST_MONITORS]) {
    if (system) {
        return system->list_monitors(bounds);
    }
    int32_t count = native_monitors(bounds);
    if (count == 0) {
        while (count < MOST_MONITORS && SDL_GetDisplayBounds(count, &bounds[count]) == 0) {
            count++;
        }
    }
    return count;
}

int32_t placement_monitor_count(const launch *request) {
    SDL_Rect bounds[MOST_MONITORS];
    return list_monitors(system_for(request), bounds);
}

static bool find_monitor(placement *self, problem *why) {
    SDL_Rect bounds[MOST_MONITORS];
    const int32_t count = list_monitors(self->system, bounds);
    if (self->monitor >= 1 && self->monitor <= count) {
        self->bounds = bounds[self->monitor - 1];
        return true;
    }
    problem_describe(why, "there is no monitor %d; give --monitor all", self->monitor);
    for (int32_t i = 0; i < count; i++) {
        text_append(why->text, sizeof why->text, ", or %d (%dx%d at %d,%d)", i + 1, bounds[i].w,
                    bounds[i].h, bounds[i].x, bounds[i].y);
    }
    return false;
}

bool placement_find(placement *self, const launch *request, problem *why) {
    const settings *const flags = &request->flags;
    *self = (placement){.is_unattended = flags->screensaver || flags->wallpaper,
                        .is_one_of_several = request->is_one_of_several,
                        .host = request->host,
                        .may_slow = flags->wallpaper && !flags->given[SETTING_FPS],
                        .system = system_for(request)};
    if (request->is_hosted) {
        extent size = {0};
        const bool found = native_find_host(request->host, &size, why);
        self->kind = PLACED_IN_HOST;
        self->bounds = (SDL_Rect){0, 0, larger(size.width, 1), larger(size.height, 1)};
        return found;
    }
    if (flags->wallpaper || flags->screensaver || flags->fullscreen) {
        self->kind = flags->wallpaper ? PLACED_AS_WALLPAPER : PLACED_FULL_SCREEN;
    }
    if (request->monitor == MONITOR_ANY) {
        return true;
    }
    self->monitor = request->monitor == MONITOR_ALL ? 1 : request->monitor;
    if ((flags->wallpaper && !self->system && !wallpaper_can_work(why)) ||
        !find_monitor(self, why)) {
        return false;
    }
    self->behind = self->system ? self->system->open(self->monitor) : NULL;
    return true;
}

void placement_close(placement *self) {
    if (self->behind) {
        self->system->close(self->behind);
    }
}

static SDL_Rect frame_of_window(const placement *self, extent wanted) {
    const SDL_Rect room = self->bounds;
    if (self->monitor == 0) {
        return (SDL_Rect){SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, wanted.width,
                          wanted.height};
    }
    const extent size = {smaller(wanted.width, room.w), smaller(wanted.height, room.h)};
    return (SDL_Rect){room.x + (room.w - size.width) / 2, room.y + (room.h - size.height) / 2,
                      size.width, size.height};
}

display_plan placement_plan(const placement *self, extent wanted) {
    const uint32_t bare = SDL_WINDOW_HIDDEN | SDL_WINDOW_BORDERLESS;
    if (self->behind) {
        return (display_plan){self->behind->bounds, bare, true, self->behind->lent};
    }
    return self->kind == PLACED_IN_HOST ? (display_plan){self->bounds, .flags = bare}
                                        : (display_plan){.frame = frame_of_window(self, wanted)};
}

void placement_apply(placement *self, SDL_Window *window) {
    SDL_Rect unused[MOST_MONITORS];
    self->is_obscured = false;
    native_watch_cover(window);
    /* SDL would minimise one of two full-screen windows on monitors that it takes for one. */
    if (self->kind == PLACED_FULL_SCREEN && self->is_one_of_several &&
        native_monitors(unused) > SDL_GetNumVideoDisplays()) {
        native_fill_monitor(window);
    } else if (self->kind == PLACED_FULL_SCREEN) {
        SDL_SetWindowFullscreen(window, SDL_WINDOW_FULLSCREEN_DESKTOP);
    } else if (self->kind == PLACED_IN_HOST) {
        native_enter_host(window, self->host);
    } else if (self->behind) {
        self->behind->window = window;
        self->system->enter(self->behind);
    }
}

void placement_handle_event(placement *self, SDL_Window *window, const SDL_Event *input) {
    self->is_obscured = native_is_covered(window, input, self->is_obscured);
    if (self->behind && self->system->handle_event) {
        self->system->handle_event(self->behind, input);
    }
}

bool placement_is_orphaned(const placement *self, SDL_Window *window) {
    return self->kind == PLACED_IN_HOST && !native_follow_host(window, self->host);
}

static placement_news watch_background(placement *self, double now, double *deadline) {
    const background_state state = self->system->watch(self->behind, now, deadline);
    self->is_covered = state != BACKGROUND_SEEN;
    if (self->may_slow && !self->is_covered && now >= self->next_check) {
        self->is_slowed = self->system->power(NULL, NULL) == SDL_POWERSTATE_ON_BATTERY;
        self->next_check = now + BATTERY_SECONDS;
    }
    if (state == BACKGROUND_GIVING_WAY && !self->has_given_way) {
        self->has_given_way = true;
        os_report("the wallpaper stays away for as long as it would hide your desktop's icons");
    }
    switch (state) {
    case BACKGROUND_MOVED:
        return PLACE_MOVED;
    case BACKGROUND_DISMISSED:
        return PLACE_GONE;
    case BACKGROUND_FAILED:
        return PLACE_FAILED;
    default:
        return PLACE_STAYS;
    }
}

placement_news placement_watch(placement *self, SDL_Window *window, double now, double *deadline) {
    if (self->kind != PLACED_IN_HOST) {
        return self->behind ? watch_background(self, now, deadline) : PLACE_STAYS;
    }
    const bool is_due = now >= self->next_check;
    self->next_check = is_due ? now + HOST_SECONDS : self->next_check;
    *deadline = fmin(*deadline, self->next_check);
    return is_due && placement_is_orphaned(self, window) ? PLACE_GONE : PLACE_STAYS;
}
