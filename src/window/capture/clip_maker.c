/* A thread reads the renderer's percents, and wakes the window for each. */
#include "clip_maker.h"

#include "common/text.h"
#include "files/scene_file.h"

#include <stdlib.h>
#include <string.h>

static void listen_to_renderer(void *context) {
    clip_maker *const self = context;
    for (char line[VALUE_TEXT_BYTES]; fgets(line, sizeof line, self->renderer.pipe);) {
        self->percent = (int)strtol(line, NULL, 10);
        SDL_PushEvent(&(SDL_Event){.type = SDL_USEREVENT});
    }
}

static const char *subject(const clip_maker *self) {
    return self->is_recording ? "recording" : "work";
}

bool clip_maker_start(clip_maker *self, const char *ripple, const char *scene_path,
                      const char *ending, bool is_recording, problem *why) {
    char *const path = scene_path_with(scene_path, ending);
    const char *const arguments[] = {ripple, "render", "--progress", "-o",
                                     path,   "--",     scene_path,   NULL};
    self->is_recording = is_recording;
    if (!ripple || !path || os_path_kind(path) != PATH_MISSING ||
        !text_replace(&self->scene, scene_path, why) ||
        !os_start(&self->renderer, arguments, PIPE_FROM_PROGRAM)) {
        free(path);
        text_replace(&self->scene, NULL, why);
        return FAIL(why,
                    "cannot start rendering the clip; the %s is kept as '%s', for `ripple render`",
                    subject(self), scene_path);
    }
    os_lower_priority(&self->renderer);
    self->path = path;
    self->percent = 0;
    self->percent_told = -1;
    self->is_cancelled = false;
    job_start(&self->listener, listen_to_renderer, self);
    return true;
}

void clip_maker_cancel(clip_maker *self) {
    self->is_cancelled = true;
    os_interrupt(&self->renderer);
}

/* A failure is the renderer's own message. */
static outcome finish(clip_maker *self, problem *said) {
    static const char PREFIX[] = "ripple: ";
    if (os_finish(&self->renderer, said)) {
        problem_describe(said, "Saved %s", self->path);
        return OUTCOME_CAPTION;
    }
    if (self->is_cancelled) {
        (void)(self->is_recording || os_remove(self->scene));
        problem_describe(said, "Cancelled%s%s", self->is_recording ? ": the recording is " : "",
                         self->is_recording ? self->scene : "");
        return OUTCOME_NEWS;
    }
    const char *message = "the clip's renderer stopped";
    for (const char *at = said->text; (at = strstr(at, PREFIX));) { /* warnings come first */
        message = at += strlen(PREFIX);
    }
    problem_describe(said, "%.*s. The %s is kept as a scene, beside '%s'",
                     (int)strcspn(message, "\r\n"), message, subject(self), self->path);
    return OUTCOME_FAILURE;
}

outcome clip_maker_collect(clip_maker *self, bool wait, problem *said) {
    if (wait ? job_await(&self->listener) : job_collect(&self->listener)) {
        const outcome result = finish(self, said);
        free(self->path);
        free(self->scene);
        self->path = self->scene = NULL;
        return result;
    }
    if (!self->listener.busy || self->percent == self->percent_told) {
        return OUTCOME_NONE;
    }
    self->percent_told = self->percent;
    problem_describe(said, "Rendering the clip in the background: %d%%", self->percent_told);
    return OUTCOME_NEWS;
}
