/* Input changes the water only through events, which take effect at once. */
#include "app.h"

#include "common/numbers.h"
#include "os/system.h"
#include "picture/scale.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

static const double NOTICE_SECONDS = 0.9;
static const double SECONDS_PER_LETTER = 0.05;
static const double COMPLAINT_SECONDS = 8;
static const double GLIDE_SECONDS = 1.3;

void scene_files_free(scene_files *files) {
    free(files->opened);
    free(files->saved);
    free(files->mask);
    *files = (scene_files){0};
}

void app_notice(app *state, const char *format, ...) {
    char text[PROBLEM_BYTES];
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    overlay_notice(state->top, text, NOTICE_SECONDS + SECONDS_PER_LETTER * (double)strlen(text));
    state->stale = true;
}

void app_complain(app *state, const problem *why) {
    (void)fprintf(stderr, "ripple: %s\n", why->text);
    problem sentence = *why;
    sentence.text[0] = (char)toupper((uint8_t)sentence.text[0]);
    overlay_notice(state->top, sentence.text, COMPLAINT_SECONDS);
    state->stale = true;
}

static void advance(app *state, int64_t time) {
    problem why;
    if (!world_advance(&state->sim, &state->queue, time, &why)) {
        app_complain(state, &why);
    }
    for (size_t i = 0; i < state->queue.taken; i++) {
        recorder_note(state, &state->queue.events[i]);
    }
    timeline_forget_past(&state->queue);
}

void app_keep_time(app *state) {
    advance(state, clock_read(&state->clock, os_seconds()));
}

static void emit(app *state, event happening) {
    problem why;
    happening.time = state->sim.time;
    if (!timeline_add(&state->queue, happening, &why)) {
        app_complain(state, &why);
    }
    advance(state, happening.time);
    state->is_settled = false;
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
    if (!same_extent(size, state->sim.settings.size)) {
        recorder_stop(state); /* A clip has one size. */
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
        pool_set_picture(state->deep, state->pixels);
    }
    return state->deep != NULL;
}

void app_set_mode(app *state, view_mode mode) {
    problem why;
    if (mode == MODE_3D && !open_pool(state, &why)) {
        app_complain(state, &why);
        mode = MODE_2D;
    }
    app_set(state, SETTING_MODE, (value){{mode}});
    state->wanted_mode = mode;
    for (int32_t i = 0; i < MAX_POINTERS; i++) {
        state->pointers[i].on_water = false;
        if (state->pointers[i].role != ROLE_OVERLAY) {
            state->pointers[i].role = ROLE_STIR;
        }
    }
}

/* Starts the camera's glide to the other view, or turns it back. */
static void glide_to_other_view(app *state) {
    const settings *const all = &state->sim.settings;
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
    const double now = state->sim.settings.overhead;
    const double stride = seconds / GLIDE_SECONDS;
    const double next = clamped(goal, now - stride, now + stride);
    app_set(state, SETTING_OVERHEAD, (value){{next}});
    state->gliding = next != goal;
    if (next == goal && state->wanted_mode == MODE_2D) {
        app_set_mode(state, MODE_2D);
    }
    return state->gliding;
}

void app_choose(app *state, setting_id id, value chosen) {
    if (id != SETTING_MODE) {
        app_set(state, id, chosen);
    } else if ((view_mode)chosen.part[0] != state->wanted_mode) {
        glide_to_other_view(state);
        chosen.part[0] = state->wanted_mode;
    }
    if (id == SETTING_BED) {
        gallery_show_bed(state);
    } else if (id == SETTING_LOOK) {
        app_set_camera(state, (orbit){0});
    }
    preferences_note(&state->kept, id, chosen);
}

void app_show_pixels(app *state, const ripple_image *pixels) {
    state->pixels = pixels;
    state->stale = true;
    pond_set_picture(state->flat, pixels);
    if (state->deep) {
        pool_set_picture(state->deep, pixels);
    }
}

void app_take_picture(app *state) {
    problem why;
    recorder_stop(state); /* A clip has one picture. */
    if (!world_set_picture_aspect(&state->sim, aspect_of(bitmap_size(&state->pictures.picture)),
                                  &why)) {
        app_complain(state, &why);
    }
    app_show_pixels(state, &state->pictures.picture);
}

void app_remember(app *state) {
    problem why;
    const extent size = display_units(&state->screen);
    if (!same_extent(size, state->opened_size) && !display_is_full_screen(&state->screen)) {
        const extent limited = scale_within(size, RIPPLE_MAX_SIDE);
        preferences_note(&state->kept, SETTING_SIZE, (value){{limited.width, limited.height}});
    }
    if (!state->sim.settings.screensaver && !preferences_save(&state->kept, &why)) {
        app_complain(state, &why);
    }
}

camera app_camera(const app *state) {
    return camera_of(&state->sim, orbit_of(&state->sim));
}
