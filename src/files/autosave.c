/* A name is NUMBER-PROCESS-PHOTO-KIND.ripple, where PHOTO is the id of its photo's pixels, or 0. */
#include "autosave.h"

#include "common/text.h"
#include "ini_file.h"
#include "os/files.h"
#include "scene_file.h"
#include "store.h"

#include <errno.h>
#include <inttypes.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

/* Within FOLDER_PREFERENCES. */
static const char FOLDER[] = "ripple/autosave";
static const char STORE[] = "ripple/autosave/files";
static const char *const ENDINGS[] = {[AUTOSAVE_PLAIN] = "-latest" SCENE_ENDING,
                                      [AUTOSAVE_DRAWING] = "-drawing" SCENE_ENDING,
                                      [AUTOSAVE_RECORDING] = "-recording" SCENE_ENDING};

autosave_kind autosave_kind_of(const char *path) {
    char *const folder = path_in(FOLDER_PREFERENCES, FOLDER);
    const bool is_inside = folder && strncmp(path, folder, strlen(folder)) == 0 &&
                           path_name(path) == path + strlen(folder) + 1;
    autosave_kind kind = is_inside ? AUTOSAVE_RECORDING : (autosave_kind)0;
    free(folder);
    while (kind && !text_ends_with(path, ENDINGS[kind])) {
        kind /= 2;
    }
    return kind;
}

static long number_of(const char *path) {
    return strtol(path_name(path), NULL, 10);
}

static names list_folder(const char *rest) {
    char *const folder = path_in(FOLDER_PREFERENCES, rest);
    names all = {0};
    (void)(folder && os_list_folder(folder, &all));
    free(folder);
    return all;
}

names autosave_list(autosave_kind kinds) {
    names all = list_folder(FOLDER);
    names chosen = {0};
    names_sort(&all);
    for (int32_t i = 0; i < all.count; i++) {
        const long number = number_of(all.items[i]);
        if (autosave_kind_of(all.items[i]) & kinds && number > 0 && number < INT32_MAX) {
            names_add(&chosen, text_printed("%s", all.items[i]));
        }
    }
    names_free(&all);
    return chosen;
}

static bool holds_bytes(const char *path, const resource *file) {
    struct stat facts;
    resource *const named = resource_at(path);
    resource *const other = stat(path, &facts) == 0 && (size_t)facts.st_size == file->size
                                ? resource_read(named, &(problem){""})
                                : NULL;
    const bool holds =
        other && other->size == file->size && memcmp(other->bytes, file->bytes, file->size) == 0;
    resource_free(other);
    resource_free(named);
    return holds;
}

/* Release 1.1's names have no photo's id, and its autosaves name the photo where it was. */
static bool is_work_on(const char *path, uint64_t photo_id, const resource *photo) {
    const char *const after_number = strchr(path_name(path), '-');
    const char *const after_process = strchr(after_number + 1, '-');
    if (after_process && !same_text(after_process, ENDINGS[AUTOSAVE_DRAWING])) {
        return strtoull(after_process + 1, NULL, 16) == photo_id;
    }
    document old = document_empty();
    const bool is = scene_read_file(&old, path, &(problem){""}) && old.picture &&
                    holds_bytes(old.picture->path, photo);
    document_free(&old);
    return is;
}

char *autosave_find(uint64_t photo_id, const resource *photo) {
    names drawings = photo_id ? autosave_list(AUTOSAVE_DRAWING) : (names){0};
    char *found = NULL;
    for (int32_t i = drawings.count - 1; i >= 0 && !found; i--) {
        found =
            is_work_on(drawings.items[i], photo_id, photo) ? text_copy(drawings.items[i]) : NULL;
    }
    names_free(&drawings);
    return found;
}

/* Removes the stored files that no autosave names. If one cannot be read, all of them stay. */
static void sweep_store(void) {
    names scenes = autosave_list(AUTOSAVE_ANY);
    text_buffer named = {0};
    bool is_whole = true;
    for (int32_t i = 0; is_whole && i < scenes.count; i++) {
        uint8_t *text = NULL;
        size_t size = 0;
        if ((is_whole =
                 file_read(scenes.items[i], LARGEST_INI_MEGABYTES, &text, &size, &(problem){""}))) {
            text[size] = '\0';
            for (const char *at = (char *)text; (at = strstr(at, "files/")); at++) {
                text_print(&named, "%.*s\n", (int)strcspn(at, "\n"), at);
            }
        }
        free(text);
    }
    names stored = is_whole ? list_folder(STORE) : (names){0};
    for (int32_t i = 0; i < stored.count; i++) {
        (void)((named.text && strstr(named.text, path_name(stored.items[i]))) ||
               os_remove(stored.items[i]));
    }
    names_free(&stored);
    names_free(&scenes);
    free(named.text);
}

/* Stores the work's files, and returns its text, which names them there. NULL on failure. */
static resource *store_work(const document *work, const char *store, problem *why) {
    document kept = document_copy(work);
    bool done = true;
    for (document_file used = {0}; done && document_next_file(&kept, &used);) {
        const resource *const file = *used.file;
        char *const name = file->bytes ? store_put(store, file, why) : os_real_path(file->path);
        char *const path =
            text_printed("%s%s", file->bytes ? "files/" : "", name ? name : file->path);
        done = name || !file->bytes;
        resource_replace(used.file, resource_at(path));
        free(path);
        free(name);
    }
    resource *const text = done ? scene_text(&kept, "", why) : NULL;
    document_free(&kept);
    return text;
}

/* The name of deleted work is not given again, since its thumbnail is known by it. */
static char *new_path(const char *folder, autosave_kind kind, uint64_t photo_id) {
    names all = autosave_list(AUTOSAVE_ANY);
    static atomic_long last_given;
    const long highest = all.count > 0 ? number_of(all.items[all.count - 1]) : 0;
    const long before = atomic_load(&last_given);
    const long number = (highest > before ? highest : before) + 1;
    atomic_store(&last_given, number);
    names_free(&all);
    return text_printed("%s/%06ld-%d-%" PRIx64 "%s", folder, number, (int)getpid(), photo_id,
                        ENDINGS[kind]);
}

/* Those that a new autosave makes needless: any plain one, and a drawing that is the same. */
static void remove_outdated(const char *path, const resource *text, bool is_new_work) {
    names others = autosave_list(AUTOSAVE_PLAIN | (is_new_work ? AUTOSAVE_DRAWING : 0));
    for (int32_t i = 0; i < others.count; i++) {
        const char *const other = others.items[i];
        const bool is_outdated = autosave_kind_of(other) == AUTOSAVE_PLAIN
                                     ? number_of(other) < number_of(path)
                                     : !same_text(other, path) && holds_bytes(other, text);
        (void)(is_outdated && os_remove(other));
    }
    names_free(&others);
}

bool autosave_write(const document *work, autosave_kind kind, uint64_t photo_id, char **last,
                    problem *why) {
    char *const folder = path_in(FOLDER_PREFERENCES, FOLDER);
    if (!folder) {
        return FAIL(why, "there is no home folder to keep your work in; set HOME");
    }
    char *const store = path_in(FOLDER_PREFERENCES, STORE);
    char *const path = new_path(folder, kind, photo_id);
    folders_make_for(path);
    (void)(os_path_kind(folder) == PATH_FOLDER && chmod(folder, S_IRWXU)); /* photos are private */
    resource *text = store_work(work, store, why);
    bool done = text && file_write(path, text->bytes, text->size, why);
    if (done) { /* again, since another window may have swept the store before the text was there */
        resource_replace(&text, store_work(work, store, why));
        done = text != NULL;
    }
    if (done && kind != AUTOSAVE_RECORDING) {
        remove_outdated(path, text,
                        kind == AUTOSAVE_DRAWING &&
                            autosave_kind_of(*last ? *last : "") != AUTOSAVE_DRAWING);
    }
    if (done) {
        (void)(*last && !same_text(*last, path) && os_remove(*last));
        text_replace(last, path);
    }
    sweep_store();
    resource_free(text);
    free(path);
    free(store);
    free(folder);
    return done;
}

bool autosave_remove(const char *path, problem *why) {
    const bool done = os_remove(path) || os_path_kind(path) == PATH_MISSING ||
                      FAIL(why, "cannot remove '%s': %s", path, strerror(errno));
    char *const ripples_of_1_1 = scene_path_with(path, "-ripples.bin");
    (void)(done && os_remove(ripples_of_1_1));
    free(ripples_of_1_1);
    sweep_store();
    return done;
}

static double megabytes_in(const char *rest) {
    names all = list_folder(rest);
    double bytes = 0;
    for (int32_t i = 0; i < all.count; i++) {
        struct stat facts;
        bytes +=
            stat(all.items[i], &facts) == 0 && S_ISREG(facts.st_mode) ? (double)facts.st_size : 0;
    }
    names_free(&all);
    return bytes / 1e6;
}

static char *date_of(const char *path) {
    struct stat facts = {0};
    char date[VALUE_TEXT_BYTES] = "";
    const struct tm *const when = stat(path, &facts) == 0 ? localtime(&facts.st_mtime) : NULL;
    (void)(when && strftime(date, sizeof date, "%d %b %H:%M", when));
    return text_copy(date + (date[0] == '0'));
}

static char *title_of(const char *path) {
    document work = document_empty();
    problem missing;
    const bool is_read = scene_read_autosave(&work, path, NULL, &missing, &(problem){""});
    const char *const on_bed = work.apparatus.count > 0 ? "Tank" : "Pond";
    const char *const name = work.picture ? store_plain_name(work.picture->path)
                                          : (missing.text[0] ? "Its picture is away" : on_bed);
    char *const title =
        text_printed("%s%s", autosave_kind_of(path) == AUTOSAVE_RECORDING ? "Recording: " : "",
                     is_read || work.picture ? name : "Damaged");
    document_free(&work);
    return title;
}

kept_work kept_work_list(void) {
    names all = autosave_list(AUTOSAVE_ANY);
    kept_work list = {.megabytes = megabytes_in(FOLDER) + megabytes_in(STORE)};
    for (int32_t i = all.count - 1; i >= 0; i--) {
        names_add(&list.paths, text_copy(all.items[i]));
        names_add(&list.titles, title_of(all.items[i]));
        names_add(&list.dates, date_of(all.items[i]));
    }
    names_free(&all);
    return list;
}

void kept_work_free(kept_work *list) {
    names_free(&list->paths);
    names_free(&list->titles);
    names_free(&list->dates);
}
