/* One wish loads at a time. A later one waits for it, and replaces any that was waiting. */
#include "loader.h"

#include "common/text.h"
#include "files/autosave.h"
#include "files/scene_file.h"
#include "os/files.h"
#include "picture/picture.h"

#include <errno.h>
#include <string.h>

void load_free(load *wish) {
    names_free(&wish->paths);
    document_free(&wish->scene);
    backdrop_free(&wish->under);
}

static bool add_pictures_in(const char *folder, names *pictures, problem *why) {
    names inside = {0};
    bool listed = os_list_folder(folder, &inside);
    names_sort(&inside);
    for (int32_t i = 0; listed && i < inside.count; i++) {
        const char *const format = picture_format_of(inside.items[i]);
        listed = !format || !*format || names_add(pictures, text_printed("%s", inside.items[i]));
    }
    names_free(&inside);
    return listed || FAIL(why, "cannot read the folder '%s': %s", folder, strerror(errno));
}

static bool add_pictures(const char *path, names *pictures, problem *why) {
    switch (os_path_kind(path)) {
    case PATH_FOLDER:
        return add_pictures_in(path, pictures, why);
    case PATH_STREAM:
        return FAIL(why, "'%s' is not a file", path);
    default:
        return names_add(pictures, text_printed("%s", path)) || FAIL_NO_MEMORY(why);
    }
}

static void list_pictures(load *wish) {
    names pictures = {0};
    for (int32_t i = 0; i < wish->paths.count; i++) {
        wish->failed |= !add_pictures(wish->paths.items[i], &pictures, &wish->why);
    }
    if (pictures.count == 0 && !wish->failed) {
        wish->failed = !FAIL(&wish->why, "there are no pictures in '%s'", wish->paths.items[0]);
    }
    names_free(&wish->paths);
    wish->paths = pictures;
    wish->index = -1;
    wish->direction = 1;
}

static void fetch(void *context) {
    load *const wish = context;
    if (wish->kind == LOAD_SCENE) {
        document *const scene = &wish->scene;
        *scene = document_empty();
        const char *const path = wish->paths.items[0];
        problem missing = {""};
        wish->failed =
            !(autosave_kind_of(path) ? scene_read_kept(scene, path, NULL, &missing, &wish->why)
                                     : scene_read_file(scene, path, &wish->why)) ||
            !backdrop_load(&wish->under, scene->picture, scene->settings.bed, true, &wish->why);
        if (!wish->failed && missing.text[0]) {
            wish->failed = true;
            wish->why = missing;
        }
        return;
    }
    if (wish->kind == LOAD_FILES) {
        list_pictures(wish);
    }
    const int32_t count = wish->paths.count;
    for (int32_t tried = 0; tried < count && !wish->under.pixels.pixels; tried++) {
        problem why;
        wish->index = (wish->index + wish->direction + count) % count;
        if (!backdrop_load(&wish->under, wish->paths.items[wish->index], wish->bed, true, &why)) {
            wish->failed = true;
            wish->why = why;
        }
    }
}

static void start_waiting(loader *self) {
    if (self->is_waiting && !self->worker.busy) {
        self->running = self->waiting;
        self->waiting = (load){0};
        self->is_waiting = self->is_cancelled = false;
        job_start(&self->worker, fetch, &self->running);
    }
}

void loader_cancel(loader *self) {
    load_free(&self->waiting);
    self->is_waiting = false;
    self->is_cancelled = true;
}

void loader_ask(loader *self, const load *wish) {
    loader_cancel(self);
    self->waiting = *wish;
    self->is_waiting = true;
    start_waiting(self);
}

const load *loader_pending(const loader *self) {
    if (self->is_waiting) {
        return &self->waiting;
    }
    return self->worker.busy && !self->is_cancelled ? &self->running : NULL;
}

bool loader_collect(loader *self, load *result) {
    if (!job_collect(&self->worker)) {
        return false;
    }
    const bool is_wanted = !self->is_cancelled;
    *result = self->running;
    self->running = (load){0};
    if (!is_wanted) {
        load_free(result);
    }
    start_waiting(self);
    return is_wanted;
}

void loader_close(loader *self) {
    job_await(&self->worker);
    load_free(&self->running);
    load_free(&self->waiting);
}
