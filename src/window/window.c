/* Keep time, draw, then wait for input or for the next frame. */
#include "window.h"

#include "common/numbers.h"
#include "screensaver.h"
#include "window/input/controls.h"
#include "window/input/flight.h"
#include "window/input/keys.h"
#include "window/input/pointers.h"

/* Frames are asked for a little early, so that where vsync works it is vsync that sets the pace. */
static const double EARLY_SHARE = 0.95;
static const double LONGEST_WAIT = 0.1; /* seconds; the clock would take much more for a stall */
static const double LONGEST_REST = 3600;

/* Several keys may come within one frame, and each must start from what the last one left. */
static void refresh_panel(app *state) {
    widget_list toolbar;
    widget_list panel;
    controls_list(state, &toolbar, &panel);
    overlay_list_panel(state->top, &panel);
}

void window_handle(app *state, const SDL_Event *input) {
    if (state->sim.settings.screensaver && screensaver_is_ended_by(state, input)) {
        state->quitting = true;
        return;
    }
    if (input->type == SDL_QUIT) {
        state->quitting = true;
    } else if (input->type == SDL_RENDER_DEVICE_RESET) {
        display_forget_textures(&state->screen);
        state->stale = true;
    } else if (input->type == SDL_WINDOWEVENT || input->type == SDL_KEYDOWN ||
               input->type == SDL_USEREVENT || input->type == SDL_MOUSEBUTTONUP ||
               input->type == SDL_FINGERUP) {
        state->stale = true;
    }
    if (input->type == SDL_KEYDOWN) {
        refresh_panel(state);
    }
    opening_handle(state, input);
    keys_handle(state, input);
    pointers_handle(state, input);
    flight_handle(state, input);
}

static bool has_set_length(const settings *all) {
    return all->given[SETTING_FRAMES] || all->given[SETTING_SECONDS];
}

/* When the next frame is wanted, if no input comes. A run of a set length never rests. */
static double next_frame(const app *state, double earliest, double wanted) {
    if (has_set_length(&state->sim.settings)) {
        return earliest;
    }
    if (display_is_hidden(&state->screen)) {
        return INFINITY;
    }
    return state->stale
               ? earliest
               : fmax(earliest, fmin(wanted, overlay_next_change(state->top, os_seconds())));
}

/* Takes input until a frame is due. Returns whether the window rested meanwhile. */
static bool wait_for_frame(app *state, double earliest, double wanted) {
    bool rested = false;
    while (!state->quitting) {
        SDL_Event input;
        const double now = os_seconds();
        const double due = next_frame(state, earliest, wanted);
        const bool resting = due > fmax(earliest, now) + LONGEST_WAIT;
        const double wait = clamped(due - now, 0, resting ? LONGEST_REST : LONGEST_WAIT);
        const bool arrived = SDL_WaitEventTimeout(&input, rounded(wait * 1000));
        if (resting || due - now > wait) {
            app_keep_time(state);
        }
        if (arrived) {
            window_handle(state, &input);
        } else if (due - now <= wait) {
            break;
        }
        rested |= resting;
    }
    return rested;
}

static bool has_run_its_length(const app *state, int64_t frames) {
    const settings *const all = &state->sim.settings;
    return (all->given[SETTING_FRAMES] && frames >= all->frames) ||
           (all->given[SETTING_SECONDS] && state->sim.time >= ticks_of(all->seconds));
}

/* Moves all that moves by itself. Returns when any of it next needs a frame. */
static double tend(app *state, double now, double elapsed) {
    const bool flying = flight_fly(state, elapsed);
    const bool gliding = app_glide(state, elapsed);
    const bool dripping = pointers_drip(state);
    const double slide_due = gallery_tend(state, now);
    const double pictures_due = fmin(slide_due, playback_tend(state, now));
    const bool recording = recorder_tend(state);
    snapshot_tend(state, false);
    if (state->sim.settings.screensaver) {
        screensaver_tend(state);
    }
    const bool moving = recording || flying || gliding || dripping ||
                        !timeline_is_done(&state->queue) || !world_is_still(&state->sim);
    return moving ? now : pictures_due;
}

static bool is_dragging(const app *state) {
    bool any = SDL_GetMouseState(NULL, NULL) != 0;
    for (int32_t i = 0; i < MAX_POINTERS; i++) {
        any |= state->pointers[i].down;
    }
    return any;
}

/* A frame that may stay on the screen is worth every pixel, however slow the driver. */
static bool draw_at_rest(app *state, problem *why) {
    const governor pace = state->pace;
    state->pace = (governor){0};
    const bool drawn = frame_draw(state, why);
    state->pace = pace;
    return drawn;
}

static bool play(app *state, problem *why) {
    const settings *const all = &state->sim.settings;
    int64_t last_time = 0;
    bool rested = true;
    for (int64_t frames = 0; !state->quitting && !has_run_its_length(state, frames); frames++) {
        const double began = os_seconds();
        app_keep_time(state);
        const double elapsed =
            rested ? 0 : (double)(state->sim.time - last_time) / TICKS_PER_SECOND;
        last_time = state->sim.time;
        const double wanted = tend(state, began, elapsed);
        const bool at_rest = wanted > began && !is_dragging(state);
        if (!(at_rest ? draw_at_rest(state, why) : frame_draw(state, why))) {
            return false;
        }
        const double period = all->given[SETTING_FPS]
                                  ? 1 / all->fps
                                  : EARLY_SHARE / display_refresh_rate(&state->screen);
        rested = wait_for_frame(state, began + period, wanted);
    }
    return true;
}

bool window_run(options *given, problem *why) {
    app state;
    const bool done = window_open(&state, given, why) && play(&state, why);
    window_close(&state);
    return done;
}
