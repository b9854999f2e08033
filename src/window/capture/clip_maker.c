/* A thread reads the renderer's percents, and wakes the window for each. */
#include "clip_maker.h"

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

bool clip_maker_start(clip_maker *self, const char *ripple, const char *scene_path, problem *why) {
    char *const path = scene_path_with(scene_path, ".mp4");
    const char *const arguments[] = {ripple, "render", "--progress", "-o",
                                     path,   "--",     scene_path,   NULL};
    if (!ripple || !path || os_path_kind(path) != PATH_MISSING ||
        !os_start(&self->renderer, arguments, PIPE_FROM_PROGRAM)) {
        free(path);
        return FAIL(
            why,
            "cannot start rendering the clip; the recording is kept as '%s', for `ripple render`",
            scene_path);
    }
    os_make_unhurried(&self->renderer);
    self->path = path;
    self->percent = 0;
    self->percent_told = -1;
    job_start(&self->listener, listen_to_renderer, self);
    return true;
}

/* A failure is the renderer's own message. */
static outcome finish(clip_maker *self, problem *said) {
    static const char PREFIX[] = "ripple: ";
    if (os_finish(&self->renderer, said)) {
        problem_describe(said, "Saved %s", self->path);
        return OUTCOME_NEWS;
    }
    const char *const found = strstr(said->text, PREFIX);
    const char *const message = found ? found + strlen(PREFIX) : "the clip's renderer stopped";
    problem_describe(said, "%.*s. The recording is kept as a scene, beside '%s'",
                     (int)strcspn(message, "\r\n"), message, self->path);
    return OUTCOME_FAILURE;
}

outcome clip_maker_collect(clip_maker *self, bool wait, problem *said) {
    if (wait ? job_await(&self->listener) : job_collect(&self->listener)) {
        const outcome result = finish(self, said);
        free(self->path);
        self->path = NULL;
        return result;
    }
    if (!self->listener.busy || self->percent == self->percent_told) {
        return OUTCOME_NONE;
    }
    self->percent_told = self->percent;
    problem_describe(said, "Rendering the clip in the background: %d%%", self->percent_told);
    return OUTCOME_NEWS;
}
