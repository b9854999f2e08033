/* The document is copied, and written on another thread, since a disk may take its time. */
#include "autosaver.h"

#include "common/memory.h"
#include "common/text.h"
#include "files/preferences.h"
#include "files/scene_file.h"
#include "os/files.h"

#include <math.h>
#include <stdlib.h>

static const double DELAY_SECONDS = 0.4; /* from a change to its write */

typedef struct autosave {
    autosaver *owner;
    document work;
    autosave_kind kind;
    uint64_t photo_id;
    settings choices;
    bool has_changed; /* since the last write */
    bool is_worth_keeping, is_finished;
    bool is_saved; /* in a file that the user chose */
} autosave;

static bool any_given(const settings *all) {
    bool any = false;
    for (setting_id id = 0; id < SETTING_COUNT; id++) {
        any |= all->given[id];
    }
    return any;
}

static void retry_unwritten(autosaver *self) {
    for (; self->unwritten_count > 0; self->unwritten_count--) {
        unwritten_work *const newest = &self->unwritten[self->unwritten_count - 1];
        char *path = NULL;
        if (!autosave_write(&newest->work, AUTOSAVE_DRAWING, newest->photo_id, &path,
                            &(problem){""})) {
            return;
        }
        document_free(&newest->work);
        free(path);
    }
}

static bool write_all(void *data, problem *why) {
    const autosave *const self = data;
    autosaver *const owner = self->owner;
    /* Another window replaces a plain autosave. It is written again, so that the window that closes
     * last comes back. A drawing that has gone was replaced by a later state of it, or deleted. */
    const bool is_gone = self->is_finished && self->kind == AUTOSAVE_PLAIN && owner->last &&
                         os_path_kind(owner->last) == PATH_MISSING;
    const bool is_due =
        self->has_changed || (self->is_worth_keeping && (owner->is_failing || is_gone));
    retry_unwritten(owner);
    const bool has_work =
        !is_due || autosave_write(&self->work, self->kind, self->photo_id, &owner->last, why);
    if (!has_work && !self->is_saved && self->is_finished && self->kind == AUTOSAVE_DRAWING) {
        owner->unwritten =
            array_grow(owner->unwritten, owner->unwritten_count, sizeof *owner->unwritten);
        owner->unwritten[owner->unwritten_count++] =
            (unwritten_work){document_copy(&self->work), self->photo_id};
    }
    if (self->is_finished && self->kind == AUTOSAVE_DRAWING) {
        free(owner->last);
        owner->last = NULL;
    }
    settings_override(&owner->choices, &self->choices);
    if (any_given(&owner->choices) && !preferences_update(&owner->choices, why)) {
        return false;
    }
    owner->choices = (settings){0};
    return has_work;
}

static outcome end_write(void *data, bool done, problem *message) {
    autosave *const self = data;
    autosaver *const owner = self->owner;
    /* It is told once, and once more when there is a drawing to lose. */
    const bool loses_drawing = !done && self->kind == AUTOSAVE_DRAWING;
    const bool is_news = !done && (!owner->is_failing || (loses_drawing && !owner->loses_drawing));
    owner->is_failing = !done;
    owner->loses_drawing = loses_drawing;
    document_free(&self->work);
    problem_describe(message, "your work is not being kept: %s", message->text);
    return is_news ? OUTCOME_FAILURE : OUTCOME_NONE;
}

/* An autosave opens over the preferences. A drawing or a lake keeps all its settings. Other work
 * keeps only those that differ from the preferences, so that it takes up another window's choices.
 */
static void choose_settings(autosave *self, const settings *preferred) {
    settings *const all = &self->work.settings;
    for (setting_id id = 0; id < SETTING_COUNT; id++) {
        if (setting_is(id, SAVED | REMEMBERED)) {
            all->given[id] = self->kind == AUTOSAVE_DRAWING || all->horizon != HORIZON_OFF ||
                             !same_value(settings_get(all, id), settings_get(preferred, id));
        }
    }
    self->work.window = (extent){0};
}

static void start_write(autosaver *self, editor *edited, task_queue *disk, bool is_finished) {
    autosave made = {self,
                     player_describe(&edited->player),
                     editor_is_own_work(edited) ? AUTOSAVE_DRAWING : AUTOSAVE_PLAIN,
                     edited->player.shown.photo_id,
                     edited->chosen,
                     self->changes != edited->changes,
                     edited->changes > 0,
                     is_finished,
                     edited->changes == edited->saved_changes};
    edited->chosen = (settings){0};
    self->changes = edited->changes;
    self->due = 0;
    choose_settings(&made, &edited->preferences);
    task_add(disk, write_all, end_write, &made, sizeof made);
}

double autosaver_update(autosaver *self, editor *edited, task_queue *disk, double now) {
    if (!self->keeps_work || disk->first ||
        (self->changes == edited->changes && !any_given(&edited->chosen))) {
        return INFINITY;
    }
    self->due = self->due > 0 ? self->due : now + DELAY_SECONDS;
    if (now < self->due) {
        return self->due;
    }
    start_write(self, edited, disk, false);
    return INFINITY;
}

void autosaver_write_now(autosaver *self, editor *edited, task_queue *disk) {
    if (self->keeps_work) {
        start_write(self, edited, disk, false);
    }
}

void autosaver_finish_work(autosaver *self, editor *edited, task_queue *disk) {
    if (self->keeps_work) {
        start_write(self, edited, disk, true);
    }
}

typedef struct resumption {
    autosaver *owner;
    char *path;
} resumption;

static bool take_over_file(void *data, problem *why) {
    const resumption *const self = data;
    (void)why;
    free(self->owner->last);
    self->owner->last = self->path;
    return true;
}

void autosaver_resume(autosaver *self, task_queue *disk, const char *path) {
    task_add(disk, take_over_file, NULL, &(resumption){self, text_copy(path)}, sizeof(resumption));
}

void autosaver_rescue(autosaver *self) {
    for (size_t i = 0; i < self->unwritten_count; i++) {
        problem message;
        char *const path = file_reserve_dated(FOLDER_PICTURES, SCENE_ENDING, &message);
        if (path && scene_save(&self->unwritten[i].work, path, &message)) {
            problem_describe(&message, "work that could not be kept is saved as '%s'", path);
        } else if (path) {
            (void)os_remove(path);
        }
        os_report(message.text);
        free(path);
    }
}

void autosaver_close(autosaver *self) {
    for (size_t i = 0; i < self->unwritten_count; i++) {
        document_free(&self->unwritten[i].work);
    }
    free(self->unwritten);
    free(self->last);
}
