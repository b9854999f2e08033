/* Input changes the water only through events, which take effect at once. */
#include "app.h"

#include "common/numbers.h"
#include "os/system.h"
#include "picture/scale.h"

static const double GLIDE_SECONDS = 1.3;

void app_notice(app *state, const char *format, ...) {
    char text[PROBLEM_BYTES];
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    (void)fprintf(stderr, "ripple: %s\n", text);
    SDL_SetWindowTitle(state->screen.window, text);
}

static void advance(app *state, int64_t time) {
    problem why;
    if (!world_advance(&state->water, &state->queue, time, &why)) {
        app_notice(state, "%s", why.text);
    }
    timeline_forget_past(&state->queue);
}

void app_keep_time(app *state) {
    advance(state, clock_read(&state->clock, os_seconds()));
}

static void emit(app *state, event happening) {
    problem why;
    happening.time = state->water.time;
    if (!timeline_add(&state->queue, happening, &why)) {
        app_notice(state, "%s", why.text);
    }
    advance(state, happening.time);
    state->stale = true;
}

void app_emit(app *state, event_kind kind, value what) {
    emit(state, (event){.kind = kind, .value = what});
}

void app_set(app *state, setting_id id, value chosen) {
    emit(state, (event){.kind = EVENT_SET, .setting = id, .value = chosen});
}

extent app_view_size(const app *state) {
    return scale_within(display_pixels(&state->screen), RIPPLE_MAX_SIDE);
}

void app_fit_view(app *state) {
    const extent size = app_view_size(state);
    if (!same_extent(size, state->water.settings.size)) {
        app_set(state, SETTING_SIZE, (value){{size.width, size.height}});
    }
}

void app_set_camera(app *state, orbit view) {
    app_set(state, SETTING_CAMERA,
            (value){{view.yaw, view.pitch, view.distance, view.target[0], view.target[1],
                     view.target[2]}});
}

static bool open_pool(app *state, problem *why) {
    if (!state->deep && display_begin_3d(&state->screen, why) && (state->deep = pool_create(why))) {
        pool_set_picture(state->deep, &state->picture);
    }
    return state->deep != NULL;
}

void app_set_mode(app *state, view_mode mode) {
    problem why;
    if (mode == MODE_3D && !open_pool(state, &why)) {
        app_notice(state, "%s", why.text);
        mode = MODE_2D;
    }
    app_set(state, SETTING_MODE, (value){{mode}});
    state->wanted_mode = mode;
    for (int32_t i = 0; i < MAX_POINTERS; i++) {
        state->pointers[i].on_water = false;
        state->pointers[i].role = ROLE_STIR;
    }
}

void app_switch_view(app *state) {
    const settings *const all = &state->water.settings;
    const view_mode other = state->wanted_mode == MODE_2D ? MODE_3D : MODE_2D;
    if (all->look == LOOK_WATER && all->mode == MODE_3D) {
        state->wanted_mode = other;
        state->gliding = true;
        return;
    }
    app_set_mode(state, other);
    state->gliding = all->look == LOOK_WATER && all->mode == MODE_3D;
    app_set(state, SETTING_OVERHEAD, (value){{state->gliding}});
}

bool app_glide(app *state, double seconds) {
    if (!state->gliding) {
        return false;
    }
    const double goal = state->wanted_mode == MODE_2D;
    const double now = state->water.settings.overhead;
    const double stride = seconds / GLIDE_SECONDS;
    const double next = clamped(goal, now - stride, now + stride);
    app_set(state, SETTING_OVERHEAD, (value){{next}});
    state->gliding = next != goal;
    if (next == goal && state->wanted_mode == MODE_2D) {
        app_set_mode(state, MODE_2D);
    }
    return state->gliding;
}

camera app_camera(const app *state) {
    return camera_of(&state->water, orbit_of(&state->water));
}
