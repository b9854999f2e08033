/* The document is copied, and written on another thread, since a disk may take its time. */
#include "autosaver.h"

#include "files/preferences.h"
#include "os/system.h"

#include <math.h>
#include <stdlib.h>

static const double DELAY_SECONDS = 0.4; /* from a change to its write */

static bool any_given(const settings *all) {
    bool any = false;
    for (setting_id id = 0; id < SETTING_COUNT; id++) {
        any |= all->given[id];
    }
    return any;
}

static bool has_changed(const autosaver *self, const editor *open) {
    return self->keeps_work && (self->changes != open->changes || any_given(&open->chosen));
}

static void write_all(void *context) {
    autosaver *const self = context;
    self->failed = self->kind && !autosave_write(&self->work, self->kind, &self->last, &self->why);
    if (preferences_update(&self->choices, &self->why)) {
        self->choices = (settings){0};
    } else {
        self->failed = true;
    }
    document_free(&self->work);
}

/* It comes back over the preferences. A drawing or a lake keeps all its settings; other work leaves
 * those that follow the preferences to them, so that it takes up another window's choices. */
static void choose_settings(autosaver *self, const settings *liked) {
    settings *const all = &self->work.settings;
    for (setting_id id = 0; id < SETTING_COUNT; id++) {
        if (setting_is(id, SAVED | REMEMBERED)) {
            all->given[id] = self->kind == AUTOSAVE_DRAWING || all->horizon != HORIZON_OFF ||
                             !same_value(settings_get(all, id), settings_get(liked, id));
        }
    }
    self->work.window = (extent){0};
}

static bool start_write(autosaver *self, editor *open, problem *why) {
    const bool writes_work = self->changes != open->changes;
    settings_override(&self->choices, &open->chosen);
    open->chosen = (settings){0};
    self->changes = open->changes;
    self->due = 0;
    self->kind = writes_work ? (editor_is_drawn(open) ? AUTOSAVE_DRAWING : AUTOSAVE_PLAIN) : 0;
    document_free(&self->work);
    if (writes_work && !player_describe(&open->playing, &self->work, why)) {
        return false;
    }
    choose_settings(self, &open->preferences);
    job_start(&self->writer, write_all, self);
    return true;
}

static bool result_of_write(autosaver *self, problem *why) {
    const bool is_news = self->failed && !self->was_failing;
    self->was_failing = self->failed;
    return !is_news || FAIL(why, "your work is not being kept: %s", self->why.text);
}

bool autosaver_tend(autosaver *self, editor *open, double now, double *deadline, problem *why) {
    if (job_collect(&self->writer) && !result_of_write(self, why)) {
        return false;
    }
    if (self->writer.busy || !has_changed(self, open)) {
        return true;
    }
    self->due = self->due > 0 ? self->due : now + DELAY_SECONDS;
    if (now >= self->due) {
        return start_write(self, open, why);
    }
    *deadline = fmin(*deadline, self->due);
    return true;
}

bool autosaver_flush(autosaver *self, editor *open, problem *why) {
    job_await(&self->writer);
    /* Another window may have replaced its file. The one that closes last comes back. */
    const bool has_gone =
        self->last && open->changes > 0 && os_path_kind(self->last) == PATH_MISSING;
    open->changes += has_gone || self->failed;
    if (!has_changed(self, open)) {
        return true;
    }
    return start_write(self, open, why) && job_await(&self->writer) && result_of_write(self, why);
}

bool autosaver_set_aside(autosaver *self, editor *open, problem *why) {
    if (!editor_is_drawn(open)) {
        return true;
    }
    const bool done = autosaver_flush(self, open, why);
    free(self->last);
    self->last = NULL;
    return done;
}

void autosaver_close(autosaver *self) {
    job_await(&self->writer);
    document_free(&self->work);
    free(self->last);
}
