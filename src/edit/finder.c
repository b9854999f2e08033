/* One cut runs at a time. If the work has changed by its end, another takes its place. */
#include "finder.h"

#include "media/cut.h"
#include "sim/ground.h"

typedef struct finding {
    cut made;
    finder *owner;
    editor *edited;
    int64_t request, loads;
    size_t dabs;
} finding;

void finder_ask(finder *self, timeline *events) {
    timeline_add_all(&self->waiting, events, 0);
    timeline_free(events);
    self->is_wanted = true;
    self->request++;
}

bool finder_cancel(finder *self) {
    const bool had_edit = self->waiting.count > 0;
    timeline_free(&self->waiting);
    self->is_wanted = false;
    self->request++;
    return had_edit;
}

static bool run(void *data, problem *why) {
    return cut_run(&((finding *)data)->made, why);
}

static bool apply(finder *self, editor *edited, const cut *made, problem *why) {
    const bool is_edit = self->waiting.count > 0;
    /* Land that was found with no swipe is not drawn by hand, and holds no slideshow up. */
    const bool is_drawn = edited->origin.is_drawn || made->swipe_count > 0;
    cut_note(made, &self->waiting);
    editor_end_edit(edited);
    const bool done = (is_edit ? editor_edit : editor_play)(edited, &self->waiting, why);
    editor_end_edit(edited);
    edited->origin.is_drawn = is_drawn;
    self->found_none = is_edit && ground_lacks_found_water(&edited->player.sim);
    return done;
}

static outcome end(void *data, bool done, problem *message) {
    finding *const ended = data;
    finder *const self = ended->owner;
    const player *const playing = &ended->edited->player;
    if (!done || ended->loads != playing->loads) {
        if (ended->request == self->request) {
            finder_cancel(self);
        }
    } else if (ended->request == self->request && ended->dabs == playing->sim.shore.count) {
        self->is_wanted = false;
        done = apply(self, ended->edited, &ended->made, message);
    }
    cut_free(&ended->made);
    return done ? OUTCOME_NONE : OUTCOME_FAILURE;
}

static void start(finder *self, editor *edited) {
    const player *const playing = &edited->player;
    if (self->is_wanted && !self->tasks.first) {
        const finding next = {
            cut_of(playing, &self->waiting), self, edited, self->request, playing->loads,
            playing->sim.shore.count};
        task_add(&self->tasks, run, end, &next, sizeof next);
    }
}

outcome finder_update(finder *self, editor *edited, problem *message) {
    /* A drag is one step of undo, which the result must not split. */
    if (edited->is_editing) {
        return OUTCOME_NONE;
    }
    const outcome result = task_collect(&self->tasks, message);
    start(self, edited);
    return result;
}

void finder_finish(finder *self, editor *edited) {
    for (start(self, edited); self->tasks.first; start(self, edited)) {
        task_wait(&self->tasks, &(problem){""});
    }
}
