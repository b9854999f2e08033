/* A take opens with the last few seconds, played unseen, so its first frame has the ripples that
 * were on the screen. */
#include "recorder.h"

#include "common/text.h"
#include "picture/scale.h"
#include "window/scenes.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static const double LEAD_SECONDS = 12;   /* of the water's time */
static const double LONGEST_TAKE = 1200; /* seconds, which keeps its scene within the size limit */
static const char CLIP_ENDING[] = ".mp4";

enum {
    LONGEST_CLIP_SIDE = 1920
};

static void add_to_take(app *state, event happened, int64_t time) {
    problem why;
    happened.time = time;
    if (!timeline_add(&state->tape.take.events, happened, &why)) {
        app_complain(state, &why);
    }
}

void recorder_note(app *state, const event *happened) {
    recorder *const tape = &state->tape;
    const bool is_setting = happened->kind == EVENT_SET;
    if (tape->is_recording &&
        (!is_setting ||
         (scene_holds(happened->setting) && SETTINGS[happened->setting].group != GROUP_OUTPUT))) {
        add_to_take(state, *happened, happened->time + tape->offset);
    }
    if (happened->kind == EVENT_DROP || happened->kind == EVENT_STROKE) {
        problem ignored;
        event stamped = *happened;
        stamped.time = state->sim.water_time;
        timeline_add(&tape->recent, stamped, &ignored);
        while (timeline_take(&tape->recent, stamped.time - ticks_of(LEAD_SECONDS))) {
        }
        timeline_forget_past(&tape->recent);
    }
}

static void add_lead(app *state) {
    recorder *const tape = &state->tape;
    const world *const sim = &state->sim;
    settings *const first = &tape->take.settings;
    const double speed = sim->settings.speed;
    /* From a whole step, so that the rain and the sources are in step with the window's. */
    const int64_t from =
        (int64_t)fmax((double)sim->water_time / TICKS_PER_STEP - LEAD_SECONDS * STEPS_PER_SECOND,
                      0) *
        TICKS_PER_STEP;
    const int64_t start = llround((double)(sim->water_time - from) / speed);
    settings_put(first, SETTING_AGE, (value){{(double)from / TICKS_PER_SECOND}});
    settings_put(first, SETTING_START, (value){{(double)start / TICKS_PER_SECOND}});
    first->given[SETTING_PAUSED] = false;
    if (ball_is_out(sim)) {
        const double *const place = sim->ball.place;
        add_to_take(state, (event){.kind = EVENT_CARRY, .value = {{place[0], place[1], place[2]}}},
                    0);
    }
    for (size_t i = 0; i < tape->recent.count; i++) {
        const event *const stir = &tape->recent.events[i];
        if (stir->time >= from) {
            add_to_take(state, *stir, llround((double)(stir->time - from) / speed));
        }
    }
    if (!sim->ball.held) {
        add_to_take(state, (event){.kind = EVENT_LET_GO}, start);
    }
    add_to_take(
        state,
        (event){.kind = EVENT_SET, .setting = SETTING_PAUSED, .value = {{sim->settings.paused}}},
        start);
    tape->began = sim->time;
    tape->offset = start - sim->time;
}

static void discard_take(recorder *tape) {
    tape->is_recording = false;
    scene_free(&tape->take);
    mask_free(&tape->shore_mask);
}

static bool keep_mask(recorder *tape, const mask *shown, problem *why) {
    const size_t bytes = (size_t)shown->size.width * (size_t)shown->size.height;
    if (!shown->levels) {
        return true;
    }
    tape->shore_mask = (mask){malloc(bytes), shown->size};
    return tape->shore_mask.levels ? memcpy(tape->shore_mask.levels, shown->levels, bytes) != NULL
                                   : FAIL_NO_MEMORY(why);
}

static void start(app *state) {
    recorder *const tape = &state->tape;
    problem why;
    tape->take = scene_empty();
    if (!scenes_describe(state, &tape->take, &why) ||
        !keep_mask(tape, &state->sim.shore.shown, &why)) {
        discard_take(tape);
        app_complain(state, &why);
        return;
    }
    add_lead(state);
    tape->is_recording = true;
    app_notice(state, "Recording: V stops");
}

static void listen_to_renderer(void *context) {
    recorder *const tape = context;
    for (char line[VALUE_TEXT_BYTES]; fgets(line, sizeof line, tape->renderer.pipe);) {
        tape->percent = (int)strtol(line, NULL, 10);
        SDL_PushEvent(&(SDL_Event){.type = SDL_USEREVENT});
    }
}

static bool start_renderer(recorder *tape, const char *scene_path, problem *why) {
    const char *const self = tape->program;
    tape->clip_path = text_printed("%.*s%s", (int)(strlen(scene_path) - strlen(SCENE_ENDING)),
                                   scene_path, CLIP_ENDING);
    const char *const arguments[] = {self, "render",   "--progress", "-o", tape->clip_path,
                                     "--", scene_path, NULL};
    const bool started = self && tape->clip_path && os_path_kind(tape->clip_path) == PATH_MISSING &&
                         os_start(&tape->renderer, arguments, PIPE_FROM_PROGRAM);
    if (!started) {
        return FAIL(
            why,
            "cannot start rendering the clip; the recording is kept as '%s', for `ripple render`",
            scene_path);
    }
    os_make_unhurried(&tape->renderer);
    tape->percent = 0;
    tape->percent_shown = -1;
    job_start(&tape->listener, listen_to_renderer, tape);
    return true;
}

void recorder_stop(app *state) {
    recorder *const tape = &state->tape;
    if (!tape->is_recording) {
        return;
    }
    problem why;
    settings *const all = &tape->take.settings;
    const extent size = scale_within(all->size, LONGEST_CLIP_SIDE);
    settings_put(all, SETTING_SIZE, (value){{size.width, size.height}});
    /* Rounded up, so that the last frame comes after the last event. */
    settings_put(all, SETTING_FRAMES,
                 (value){{ceil((double)(state->sim.time - tape->began) / TICKS_PER_STEP) + 1}});
    settings_put(all, SETTING_FPS, (value){{STEPS_PER_SECOND}});
    char *const path = reserve_dated_file(FOLDER_VIDEOS, SCENE_ENDING, &why);
    const bool saved = path && scenes_write(&tape->take, &tape->shore_mask, path, &why);
    if (!saved || !start_renderer(tape, path, &why)) {
        (void)(path && !saved && os_remove(path));
        app_complain(state, &why);
    }
    free(path);
    discard_take(tape);
    state->stale = true;
}

void recorder_switch(app *state) {
    if (state->tape.is_recording) {
        recorder_stop(state);
    } else if (state->tape.listener.busy) {
        app_notice(state, "The last clip is still being rendered");
    } else {
        start(state);
    }
}

/* A failure is the renderer's own message. */
static bool collect_clip(recorder *tape, problem *why) {
    static const char PREFIX[] = "ripple: ";
    problem said;
    if (os_finish(&tape->renderer, &said)) {
        return true;
    }
    const char *const found = strstr(said.text, PREFIX);
    const char *const message = found ? found + strlen(PREFIX) : "the clip's renderer stopped";
    return FAIL(why, "%.*s. The recording is kept as a scene, beside '%s'",
                (int)strcspn(message, "\r\n"), message, tape->clip_path);
}

bool recorder_tend(app *state) {
    recorder *const tape = &state->tape;
    problem why;
    if (tape->is_recording && state->sim.time - tape->began > ticks_of(LONGEST_TAKE)) {
        recorder_stop(state);
    }
    if (job_collect(&tape->listener)) {
        if (collect_clip(tape, &why)) {
            app_notice(state, "Saved %s", tape->clip_path);
        } else {
            app_complain(state, &why);
        }
        free(tape->clip_path);
        tape->clip_path = NULL;
    } else if (tape->listener.busy && tape->percent != tape->percent_shown) {
        tape->percent_shown = tape->percent;
        app_notice(state, "Rendering the clip in the background: %d%%", tape->percent_shown);
    }
    return tape->is_recording;
}

void recorder_close(recorder *tape) {
    problem why;
    if (job_await(&tape->listener) && !collect_clip(tape, &why)) {
        (void)fprintf(stderr, "ripple: %s\n", why.text);
    }
    discard_take(tape);
    timeline_free(&tape->recent);
    free(tape->clip_path);
}
