/* The window's loop: keep time, draw, then wait for input or for the next frame. */
#include "window.h"

#include "common/numbers.h"
#include "flight.h"
#include "keys.h"
#include "picture/picture.h"
#include "pointers.h"

/* x, y and seconds. */
static const double OPENING_DROPS[][3] = {{0.42, 0.46, 0.05}, {0.68, 0.62, 0.65}, {0.24, 0.7, 1.3}};
static const extent SMALLEST_PICTURE_WINDOW = {480, 320};

/* Frames are asked for a little early, so that where vsync works it is vsync that sets the pace. */
static const double EARLY_SHARE = 0.95;
/* Milliseconds. The clock would take a much longer wait for a stall. */
static const double LONGEST_WAIT = 100;

/* Shows all of a user's picture, as large as the default window has room for. */
static extent first_size(const options *given, const ripple_image *picture) {
    if (given->settings.given[SETTING_SIZE]) {
        return given->settings.size;
    }
    const extent room = display_default_size();
    if (!given->file) {
        return room;
    }
    const point share = cover_share(aspect_of(room), aspect_of(bitmap_size(picture)));
    return (extent){larger(rounded(room.width * share.x), SMALLEST_PICTURE_WINDOW.width),
                    larger(rounded(room.height * share.y), SMALLEST_PICTURE_WINDOW.height)};
}

static bool add_opening_drops(timeline *queue, problem *why) {
    bool added = true;
    for (int32_t i = 0; added && i < LENGTH_OF(OPENING_DROPS); i++) {
        const double *const drop = OPENING_DROPS[i];
        added = timeline_add(
            queue,
            (event){.time = ticks_of(drop[2]), .kind = EVENT_DROP, .value = {{drop[0], drop[1]}}},
            why);
    }
    return added;
}

bool window_open(app *state, options *given, problem *why) {
    *state = (app){.queue = given->drops, .stale = true};
    given->drops = (timeline){0};
    if (!(given->file ? picture_load(given->file, given->settings.bed, &state->picture, why)
                      : picture_of_bed(given->settings.bed, &state->picture, why)) ||
        !display_start(why) ||
        !display_open(&state->screen, first_size(given, &state->picture), why)) {
        return false;
    }
    settings all = given->settings;
    all.size = app_view_size(state);
    if (!world_open(&state->water, &all, aspect_of(bitmap_size(&state->picture)), why) ||
        !(state->flat = pond_create(all.threads, why)) ||
        (state->queue.count == 0 && !add_opening_drops(&state->queue, why))) {
        return false;
    }
    pond_set_picture(state->flat, &state->picture);
    app_set_mode(state, all.mode);
    return true;
}

void window_close(app *state) {
    problem ignored;
    if (state->deep && display_begin_3d(&state->screen, &ignored)) {
        pool_destroy(state->deep);
    }
    pond_destroy(state->flat);
    world_close(&state->water);
    timeline_free(&state->queue);
    bitmap_free(&state->picture);
    display_close(&state->screen);
}

void window_handle(app *state, const SDL_Event *input) {
    if (input->type == SDL_QUIT) {
        state->quitting = true;
    } else if (input->type == SDL_RENDER_DEVICE_RESET) {
        display_forget_textures(&state->screen);
        state->stale = true;
    } else if (input->type == SDL_WINDOWEVENT || input->type == SDL_KEYDOWN) {
        state->stale = true;
    }
    keys_handle(state, input);
    pointers_handle(state, input);
    flight_handle(state, input);
}

static bool draw_2d(app *state, problem *why) {
    const world *const water = &state->water;
    const bool classic = water->settings.look == LOOK_CLASSIC;
    ripple_image target;
    if (!display_begin_2d(&state->screen, classic ? water->grid.cells : water->settings.size,
                          &target, why) ||
        !pond_draw(state->flat, water, &target, why)) {
        return false;
    }
    display_end_2d(&state->screen);
    return true;
}

static bool draw_3d(app *state, problem *why) {
    const double began = os_seconds();
    const camera lens = app_camera(state);
    const extent size = governor_size(&state->pace, state->water.settings.size);
    if (!display_begin_3d(&state->screen, why) ||
        !pool_draw(state->deep, &state->water, &lens, size, why)) {
        return false;
    }
    pool_show(state->deep, display_pixels(&state->screen));
    display_end_3d(&state->screen);
    governor_note(&state->pace, os_seconds() - began, display_refresh_rate(&state->screen));
    return true;
}

bool window_draw(app *state, problem *why) {
    app_fit_view(state);
    state->stale = false;
    if (state->water.settings.mode == MODE_3D) {
        if (draw_3d(state, why)) {
            return true;
        }
        app_notice(state, "%s", why->text);
        app_set_mode(state, MODE_2D);
    }
    return draw_2d(state, why);
}

static bool has_set_length(const settings *all) {
    return all->given[SETTING_FRAMES] || all->given[SETTING_SECONDS];
}

/* A run of a set length never rests, or it might never end. */
static bool may_rest(const app *state, bool moving) {
    return !has_set_length(&state->water.settings) &&
           (display_is_hidden(&state->screen) || !(moving || state->stale));
}

/* Takes input until a frame is due: at `earliest` if anything moves, else when input changes
 * something. Returns whether it had to wait for such input. */
static bool wait_for_frame(app *state, uint64_t earliest, bool moving) {
    bool rested = false;
    while (!state->quitting) {
        SDL_Event input;
        const bool resting = may_rest(state, moving);
        const int64_t left = (int64_t)(earliest - SDL_GetTicks64());
        const int wait = (int)clamped((double)left, 0, LONGEST_WAIT);
        const bool arrived = resting ? SDL_WaitEvent(&input) : SDL_WaitEventTimeout(&input, wait);
        if (resting || left > wait) {
            app_keep_time(state);
        }
        if (arrived) {
            window_handle(state, &input);
        } else if (!resting && left <= 0) {
            break;
        }
        rested |= resting;
    }
    return rested;
}

static bool has_run_its_length(const app *state, int64_t frames) {
    const settings *const all = &state->water.settings;
    return (all->given[SETTING_FRAMES] && frames >= all->frames) ||
           (all->given[SETTING_SECONDS] && state->water.time >= ticks_of(all->seconds));
}

static bool play(app *state, problem *why) {
    const settings *const all = &state->water.settings;
    int64_t last_time = 0;
    bool rested = true;
    for (int64_t frames = 0; !state->quitting && !has_run_its_length(state, frames); frames++) {
        const uint64_t began = SDL_GetTicks64();
        app_keep_time(state);
        const double elapsed =
            rested ? 0 : (double)(state->water.time - last_time) / TICKS_PER_SECOND;
        last_time = state->water.time;
        const bool flying = flight_fly(state, elapsed);
        const bool gliding = app_glide(state, elapsed);
        const bool dripping = pointers_drip(state);
        if (!window_draw(state, why)) {
            return false;
        }
        const double rate =
            all->given[SETTING_FPS] ? all->fps : display_refresh_rate(&state->screen);
        const bool moving = flying || gliding || dripping || !timeline_is_done(&state->queue) ||
                            !world_is_still(&state->water);
        rested =
            wait_for_frame(state, began + (uint64_t)rounded(1000 * EARLY_SHARE / rate), moving);
    }
    return true;
}

bool window_run(options *given, problem *why) {
    app state;
    const bool done = window_open(&state, given, why) && play(&state, why);
    window_close(&state);
    return done;
}
