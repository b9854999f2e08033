/* A file that does not open is passed over for the next. */
#include "load.h"

#include "common/text.h"
#include "files/autosave.h"
#include "files/scene_file.h"
#include "files/store.h"
#include "os/files.h"
#include "picture/picture.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

void lost_video_free(lost_video *lost) {
    free(lost->link);
    free(lost->scene_path);
    *lost = (lost_video){0};
}

void load_free(load *request) {
    lost_video_free(&request->lost);
    names_free(&request->paths);
    free(request->scene_path);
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

static void add_starting_files(load *request) {
    for (document_file used = {0}; document_next_file(&request->scene, &used);) {
        if (used.time == 0 && used.file != &request->scene.picture) {
            named_file *const file =
                named_file_create(used.kind, *used.file, request->scene.settings.bed);
            named_file_load(file, true);
            file->next = request->files;
            request->files = file;
        }
    }
}

/* A backdrop that is there already takes the place of the scene's picture. */
static bool load_scene(load *request, const char *path, problem *why) {
    document *const scene = &request->scene;
    problem missing = {""};
    *scene = document_empty();
    if (!(autosave_kind_of(path) ? scene_read_autosave(scene, path, NULL, &missing, why)
                                 : scene_read_file(scene, path, why)) ||
        !(request->under.file ||
          backdrop_load(&request->under, scene->picture, scene->settings.bed, true, why))) {
        const lost_video lost = {text_copy(scene->lost_video), .scene_path = text_copy(path)};
        lost_video_free(&request->lost);
        request->lost = lost;
        return false;
    }
    resource_replace(&scene->picture, resource_share(request->under.file));
    request->scene_path = text_copy(path);
    add_starting_files(request);
    return !missing.text[0] || FAIL(why, "%s", missing.text);
}

/* One picture brings back the work that was kept on it, and one video the scene that had lost it.
 */
static bool load_its_work(load *request, problem *why) {
    if (request->lost.link && request->under.facts.kind != VIDEO_NONE &&
        (request->lost.is_chosen ||
         video_link_names(request->lost.link, request->under.file->path))) {
        char *const place = os_real_path(request->under.file->path);
        const bool is_linked = video_link_update(request->lost.link, place ? place : "", why);
        free(place);
        backdrop_free(&request->under);
        return is_linked && load_scene(request, request->lost.scene_path, why);
    }
    char *const kept = autosave_find(request->under.photo_id, request->under.file);
    const bool done = !kept || load_scene(request, kept, why);
    free(kept);
    return done;
}

bool load_run(void *data, problem *why) {
    load *const request = data;
    if (request->is_cancelled || request->kind == LOAD_SCENE) {
        return request->is_cancelled || load_scene(request, request->paths.items[0], why);
    }
    bool done = request->kind == LOAD_SLIDE || list_pictures(request, why);
    const int32_t count = request->paths.count;
    for (int32_t tried = 0; tried < count && !request->under.pixels.pixels; tried++) {
        problem cause;
        request->index = (request->index + request->direction + count) % count;
        resource *const file = resource_at(request->paths.items[request->index]);
        done &= backdrop_load(&request->under, file, request->bed, true, &cause) ||
                FAIL(why, "%s", cause.text);
        resource_free(file);
    }
    request->finds_work |= count == 1;
    return done && (!request->finds_work || load_its_work(request, why));
}
