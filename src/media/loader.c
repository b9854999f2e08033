/* One request loads at a time. A later one waits for it, and replaces any that was waiting. */
#include "loader.h"

#include "common/text.h"
#include "files/autosave.h"
#include "files/scene_file.h"
#include "os/files.h"
#include "picture/picture.h"

#include <errno.h>
#include <string.h>

void load_free(load *request) {
    names_free(&request->paths);
    document_free(&request->scene);
    backdrop_free(&request->under);
    named_files_free(request->files);
    request->files = NULL;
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

static void list_pictures(load *request) {
    names pictures = {0};
    for (int32_t i = 0; i < request->paths.count; i++) {
        request->failed |= !add_pictures(request->paths.items[i], &pictures, &request->why);
    }
    if (pictures.count == 0 && !request->failed) {
        request->failed =
            !FAIL(&request->why, "there are no pictures in '%s'", request->paths.items[0]);
    }
    names_free(&request->paths);
    request->paths = pictures;
    request->index = -1;
    request->direction = 1;
}

static void add_file(load *request, event_kind kind, const char *path) {
    named_file *const file =
        path ? named_file_create(kind, path, request->scene.settings.bed) : NULL;
    if (file) {
        named_file_load(file, true);
        file->next = request->files;
        request->files = file;
    }
}

static void fetch_scene(load *request) {
    document *const scene = &request->scene;
    const char *const path = request->paths.items[0];
    problem missing = {""};
    *scene = document_empty();
    request->failed =
        !(autosave_kind_of(path) ? scene_read_autosave(scene, path, NULL, &missing, &request->why)
                                 : scene_read_file(scene, path, &request->why)) ||
        !backdrop_load(&request->under, scene->picture, scene->settings.bed, true, &request->why);
    if (request->failed) {
        return;
    }
    add_file(request, EVENT_MASK, scene->mask);
    add_file(request, EVENT_DEPTH, scene->depth);
    for (size_t i = 0; i < scene->script.count; i++) {
        const event *const each = &scene->script.events[i];
        add_file(request, each->kind, each->time == 0 ? each->path : NULL);
    }
    request->failed = missing.text[0] != '\0';
    request->why = missing;
}

static void fetch(void *context) {
    load *const request = context;
    if (request->kind == LOAD_SCENE) {
        fetch_scene(request);
        return;
    }
    if (request->kind == LOAD_FILES) {
        list_pictures(request);
    }
    const int32_t count = request->paths.count;
    for (int32_t tried = 0; tried < count && !request->under.pixels.pixels; tried++) {
        problem why;
        request->index = (request->index + request->direction + count) % count;
        if (!backdrop_load(&request->under, request->paths.items[request->index], request->bed,
                           true, &why)) {
            request->failed = true;
            request->why = why;
        }
    }
}

static void start_waiting(loader *self) {
    if (self->is_waiting && !self->worker.busy) {
        self->running = self->waiting;
        self->waiting = (load){0};
        self->is_waiting = self->is_cancelled = false;
        task_start(&self->worker, fetch, &self->running);
    }
}

void loader_cancel(loader *self) {
    load_free(&self->waiting);
    self->is_waiting = false;
    self->is_cancelled = true;
}

void loader_ask(loader *self, const load *request) {
    loader_cancel(self);
    self->waiting = *request;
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
    if (!task_collect(&self->worker)) {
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
    task_wait(&self->worker);
    load_free(&self->running);
    load_free(&self->waiting);
}
