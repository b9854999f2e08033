/* Turns the flags into a place, and checks that there is such a place. */
#include "placement.h"

#include "common/numbers.h"
#include "common/text.h"
#include "native.h"
#include "wallpaper.h"

static const double CHECK_SECONDS = 0.5;

static int32_t list_monitors(SDL_Rect bounds[MOST_MONITORS]) {
    int32_t count = native_monitors(bounds);
    if (count == 0) {
        while (count < MOST_MONITORS && SDL_GetDisplayBounds(count, &bounds[count]) == 0) {
            count++;
        }
    }
    return count;
}

int32_t placement_monitor_count(void) {
    SDL_Rect bounds[MOST_MONITORS];
    return list_monitors(bounds);
}

static bool find_monitor(placement *self, problem *why) {
    SDL_Rect bounds[MOST_MONITORS];
    const int32_t count = list_monitors(bounds);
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
                        .host = request->host};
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
    return (!flags->wallpaper || wallpaper_can_work(why)) && find_monitor(self, why);
}

static bool fills_bounds(const placement *self) {
    return self->kind == PLACED_IN_HOST || self->kind == PLACED_AS_WALLPAPER;
}

SDL_Rect placement_frame(const placement *self, extent wanted) {
    const SDL_Rect room = self->bounds;
    if (fills_bounds(self)) {
        return room;
    }
    if (self->monitor == 0) {
        return (SDL_Rect){SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, wanted.width,
                          wanted.height};
    }
    const extent size = {smaller(wanted.width, room.w), smaller(wanted.height, room.h)};
    return (SDL_Rect){room.x + (room.w - size.width) / 2, room.y + (room.h - size.height) / 2,
                      size.width, size.height};
}

uint32_t placement_flags(const placement *self) {
    return fills_bounds(self) ? SDL_WINDOW_HIDDEN | SDL_WINDOW_BORDERLESS : 0;
}

void placement_apply(const placement *self, SDL_Window *window) {
    native_watch_cover(window);
    /* SDL would minimise one of two full-screen windows on monitors that it takes for one. */
    if (self->kind == PLACED_FULL_SCREEN && self->is_one_of_several &&
        placement_monitor_count() > SDL_GetNumVideoDisplays()) {
        native_fill_monitor(window);
    } else if (self->kind == PLACED_FULL_SCREEN) {
        SDL_SetWindowFullscreen(window, SDL_WINDOW_FULLSCREEN_DESKTOP);
    } else if (self->kind == PLACED_IN_HOST) {
        native_enter_host(window, self->host);
    } else if (self->kind == PLACED_AS_WALLPAPER) {
        native_become_wallpaper(window, self->monitor);
    }
}

void placement_handle_event(placement *self, SDL_Window *window, const SDL_Event *input) {
    self->is_obscured = native_is_covered(window, input, self->is_obscured);
}

/* A monitor may be turned, moved or unplugged. */
static bool follow_monitor(placement *self, SDL_Window *window) {
    const SDL_Rect was = self->bounds;
    if (!find_monitor(self, &(problem){""})) {
        return false;
    }
    if (!SDL_RectEquals(&was, &self->bounds)) {
        SDL_SetWindowPosition(window, self->bounds.x, self->bounds.y);
        SDL_SetWindowSize(window, self->bounds.w, self->bounds.h);
    }
    return true;
}

bool placement_is_orphaned(const placement *self, SDL_Window *window) {
    return self->kind == PLACED_IN_HOST && !native_follow_host(window, self->host);
}

bool placement_watch(placement *self, SDL_Window *window, double now, double *deadline) {
    if (!fills_bounds(self)) {
        return true;
    }
    const bool is_due = now >= self->next_check;
    self->next_check = is_due ? now + CHECK_SECONDS : self->next_check;
    *deadline = fmin(*deadline, self->next_check);
    if (!is_due || self->kind == PLACED_IN_HOST) {
        return !is_due || !placement_is_orphaned(self, window);
    }
    const wallpaper_state state = native_watch_wallpaper(window, self->monitor, self->bounds);
    self->is_covered = !follow_monitor(self, window) || state == WALLPAPER_COVERED;
    return state != WALLPAPER_DISMISSED;
}
