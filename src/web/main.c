/* The window's driver in a browser. Each turn takes the events that have come, and ticks once. */
#include "common/web_fibers.h"
#include "controls.h"
#include "input.h"
#include "media/thread.h"
#include "window/update.h"
#include "window/window.h"

#include <emscripten/emscripten.h>
#include <stdlib.h>

/* Seconds. During an animation frame it is that frame's time, so that motion is even. */
double browser_now(void);
/* Ends a turn. `zooms` is whether a pinch would do anything, and `is_at_risk` whether closing the
 * page now would lose anything. */
void browser_rest_until(double deadline, bool zooms, bool is_at_risk);
void browser_fail(const char *message);

/* With a scene to open, from malloc, or NULL. */
EMSCRIPTEN_KEEPALIVE void web_start(char *scene_path);

static bool is_at_risk(const window *self) {
    const workspace *const work = &self->workspace;
    const bool is_unkept = work->autosaver.is_failing || work->disk.first ||
                           work->autosaver.changes != work->editor.changes;
    return exporter_unfinished(&self->capture.exporter) > 0 || self->capture.recorder.has_take ||
           work->autosaver.unwritten_count > 0 ||
           (is_unkept && editor_is_own_work(&work->editor) &&
            work->editor.changes != work->editor.saved_changes);
}

static void handle_page_event(window *self, const SDL_UserEvent *told) {
    workspace *const work = &self->workspace;
    const char *const text = told->data1;
    problem message;
    if (told->code == PAGE_REPORTS) {
        problem_describe(&message, "%s", text);
        window_report(self, OUTCOME_FAILURE, &message);
    } else if (told->code == PAGE_LEAVES) {
        autosaver_write_now(&work->autosaver, &work->editor, &work->disk);
    } else if (told->code == PAGE_FOCUSES) {
        controls_focus(self, (int32_t)told->windowID);
    } else if (told->code == PAGE_USES) {
        controls_use(self, (int32_t)told->windowID, text);
    }
    free(told->data1);
}

/* A scene that does not open is reported over the usual water. */
static bool open_window(window *self, const char *scene_path, problem *why) {
    const char *files[] = {scene_path, NULL};
    launch request = {files, scene_path != NULL, .flags = settings_defaults(),
                      .monitor = MONITOR_ANY};
    if (window_open(self, &request, why) || !scene_path) {
        /* The link has left the address, so its scene is kept for a reload. */
        self->workspace.editor.changes += scene_path != NULL;
        return self->status == WINDOW_RUNNING;
    }
    problem refusal;
    problem_describe(&refusal, "this link cannot be opened: %s", why->text);
    window_close(self);
    files[0] = NULL;
    request.file_count = 0;
    if (window_open(self, &request, why)) {
        window_report(self, OUTCOME_FAILURE, &refusal);
    }
    return self->status == WINDOW_RUNNING;
}

static int drive(void *scene_path) {
    static window self;
    problem why;
    if (!open_window(&self, scene_path, &why)) {
        self.failure = why;
    }
    free(scene_path);
    while (self.status != WINDOW_FAILED) {
        for (SDL_Event input; SDL_PollEvent(&input);) {
            window_event(&self, &input, browser_now());
            if (input.type == SDL_USEREVENT) {
                handle_page_event(&self, &input.user);
            }
        }
        self.status = WINDOW_RUNNING; /* a page does not quit */
        const double deadline = window_tick(&self, browser_now());
        const settings *const all = &window_world(&self)->settings;
        controls_publish(&self);
        browser_rest_until(deadline, all->mode == MODE_3D || all->close_up.zoom > 0,
                           is_at_risk(&self));
        fiber_rest();
    }
    browser_fail(self.failure.text);
    return EXIT_FAILURE;
}

void web_start(char *scene_path) {
    SDL_setenv("XDG_CONFIG_HOME", "/kept", true);
    SDL_setenv("XDG_PICTURES_DIR", "/Downloads", true);
    SDL_setenv("XDG_VIDEOS_DIR", "/Downloads", true);
    fiber_start(drive, scene_path, THREAD_STACK_BYTES);
}
