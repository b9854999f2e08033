/* A file that does not open is passed over for the next. */
#include "load.h"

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
}

static bool add_pictures(const char *path, names *pictures, problem *why) {
    const path_kind kind = os_path_kind(path);
    if (kind != PATH_FOLDER) {
        return kind == PATH_STREAM ? FAIL(why, "'%s' is not a file", path)
                                   : names_add(pictures, text_copy(path));
    }
    names inside = {0};
    const bool listed = os_list_folder(path, &inside) ||
                        FAIL(why, "cannot read the folder '%s': %s", path, strerror(errno));
    names_sort(&inside);
    for (int32_t i = 0; i < inside.count; i++) {
        const char *const format = picture_format_of(inside.items[i]);
        if (format && *format) {
            names_add(pictures, text_copy(inside.items[i]));
        }
    }
    names_free(&inside);
    return listed;
}

static bool list_pictures(load *request, problem *why) {
    names pictures = {0};
    bool done = true;
    for (int32_t i = 0; i < request->paths.count; i++) {
        done &= add_pictures(request->paths.items[i], &pictures, why);
    }
    done = done && (pictures.count > 0 ||
                    FAIL(why, "there are no pictures in '%s'", request->paths.items[0]));
    names_free(&request->paths);
    request->paths = pictures;
    request->index = -1;
    request->direction = 1;
    return done;
}

static void add_file(load *request, event_kind kind, const char *path) {
    if (path) {
        named_file *const file = named_file_create(kind, path, request->scene.settings.bed);
        named_file_load(file, true);
        file->next = request->files;
        request->files = file;
    }
}

static bool load_scene(load *request, problem *why) {
    document *const scene = &request->scene;
    const char *const path = request->paths.items[0];
    problem missing = {""};
    *scene = document_empty();
    if (!(autosave_kind_of(path) ? scene_read_autosave(scene, path, NULL, &missing, why)
                                 : scene_read_file(scene, path, why)) ||
        !backdrop_load(&request->under, scene->picture, scene->settings.bed, true, why)) {
        return false;
    }
    add_file(request, EVENT_MASK, scene->mask);
    add_file(request, EVENT_DEPTH, scene->depth);
    for (size_t i = 0; i < scene->script.count; i++) {
        const event *const each = &scene->script.events[i];
        add_file(request, each->kind, each->time == 0 ? each->path : NULL);
    }
    return !missing.text[0] || FAIL(why, "%s", missing.text);
}

bool load_run(void *data, problem *why) {
    load *const request = data;
    if (request->is_cancelled || request->kind == LOAD_SCENE) {
        return request->is_cancelled || load_scene(request, why);
    }
    bool done = request->kind == LOAD_SLIDE || list_pictures(request, why);
    const int32_t count = request->paths.count;
    for (int32_t tried = 0; tried < count && !request->under.pixels.pixels; tried++) {
        problem cause;
        request->index = (request->index + request->direction + count) % count;
        const char *const path = request->paths.items[request->index];
        done &= backdrop_load(&request->under, path, request->bed, true, &cause) ||
                FAIL(why, "%s", cause.text);
    }
    return done;
}
