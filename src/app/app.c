/* Input changes the water only through events, which take effect at once. */
#include "app.h"

#include "picture/scale.h"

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
    const double now = (double)SDL_GetPerformanceCounter() / (double)SDL_GetPerformanceFrequency();
    advance(state, clock_read(&state->clock, now));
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
    for (int32_t i = 0; i < MAX_POINTERS; i++) {
        state->pointers[i].on_water = false;
    }
}

camera app_camera(const app *state) {
    return camera_of(&state->water, orbit_of(&state->water));
}
