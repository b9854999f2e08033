/* The document is copied at once, and its file is chosen when its turn comes. */
#include "saving.h"

#include "common/memory.h"
#include "common/text.h"
#include "files/scene_file.h"
#include "os/files.h"

#include <stdlib.h>

/* It owns its document and its paths, each of which may be NULL. */
typedef struct save {
    editor *editor;
    saved_file *file;
    document work;
    char *name, *opened;
    char *path; /* that was written */
    const char *advice;
    bool has_timed_changes;
    int64_t changes; /* the editor's, in this state */
} save;

/* The dialog confirmed only the name as it was typed. With an ending added that is another file,
 * which must not be overwritten. */
static char *reserve_new_file(const save *self, problem *why) {
    if (self->name) {
        return file_reserve(self->name, SCENE_ENDING, why);
    }
    if (!self->opened) {
        return file_reserve_dated(FOLDER_PICTURES, SCENE_ENDING, why);
    }
    char *const stem = scene_path_with(self->opened, "");
    char *const path = file_reserve(stem, SCENE_ENDING, why);
    free(stem);
    return path;
}

static bool write_scene(void *data, problem *why) {
    save *const self = data;
    os_lower_priority(); /* encoding a photo must not cost a frame */
    const char *const known = self->name ? self->name : self->file->path;
    if (known && is_scene_path(known)) {
        self->path = text_copy(known);
        return scene_save(&self->work, known, why);
    }
    self->path = reserve_new_file(self, why);
    if (self->path && !scene_save(&self->work, self->path, why)) {
        (void)os_remove(self->path);
        return false;
    }
    return self->path != NULL;
}

static outcome end_save(void *data, bool done, problem *message) {
    save *const self = data;
    if (done) {
        os_deliver(self->path);
        text_replace(&self->file->path, self->path);
        self->editor->saved_changes = self->changes;
        problem_describe(
            message, "Saved %s%s%s", self->path,
            self->has_timed_changes ? ", as it is now and without the scene's timed changes" : "",
            self->advice ? self->advice : "");
    }
    document_free(&self->work);
    free(self->name);
    free(self->opened);
    free(self->path);
    return done && !self->advice ? OUTCOME_NEWS : OUTCOME_FAILURE;
}

void saving_start(editor *edited, task_queue *disk, const char *name, const char *advice) {
    origin *const from = &edited->origin;
    if (!from->saved) {
        from->saved = allocate(sizeof *from->saved);
        from->saved->next = edited->saved_files;
        edited->saved_files = from->saved;
    }
    const save made = {edited,
                       from->saved,
                       editor_describe(edited),
                       text_copy(name),
                       text_copy(from->opened),
                       .advice = advice,
                       .has_timed_changes = from->has_timed_changes,
                       .changes = edited->changes};
    task_add(disk, write_scene, end_save, &made, sizeof made);
}

const char *saving_known_path(const editor *edited) {
    const origin *const from = &edited->origin;
    return from->saved && from->saved->path ? from->saved->path : from->opened;
}
