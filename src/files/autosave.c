/* A name is NUMBER-PROCESS-KIND.ripple. */
#include "autosave.h"

#include "common/text.h"
#include "ini_file.h"
#include "os/files.h"
#include "scene_file.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static const char FOLDER[] = "ripple/autosave"; /* within FOLDER_PREFERENCES */
static const char *const ENDINGS[] = {[AUTOSAVE_PLAIN] = "-latest" SCENE_ENDING,
                                      [AUTOSAVE_DRAWING] = "-drawing" SCENE_ENDING,
                                      [AUTOSAVE_RECORDING] = "-recording" SCENE_ENDING};

autosave_kind autosave_kind_of(const char *path) {
    autosave_kind kind = AUTOSAVE_RECORDING;
    while (kind && !text_ends_with(path, ENDINGS[kind])) {
        kind /= 2;
    }
    return kind;
}

static long number_of(const char *path) {
    return strtol(path_name(path), NULL, 10);
}

names autosave_list(autosave_kind kinds) {
    char *const folder = path_in(FOLDER_PREFERENCES, FOLDER);
    names all = {0};
    names chosen = {0};
    (void)(folder && os_list_folder(folder, &all));
    names_sort(&all);
    for (int32_t i = 0; i < all.count; i++) {
        const long number = number_of(all.items[i]);
        if (autosave_kind_of(all.items[i]) & kinds && number > 0 && number < INT32_MAX) {
            names_add(&chosen, text_printed("%s", all.items[i]));
        }
    }
    names_free(&all);
    free(folder);
    return chosen;
}

char *autosave_new_path(autosave_kind kind, problem *why) {
    names all = autosave_list(AUTOSAVE_PLAIN | AUTOSAVE_DRAWING | AUTOSAVE_RECORDING);
    const long number = all.count > 0 ? number_of(all.items[all.count - 1]) + 1 : 1;
    char *const folder = path_in(FOLDER_PREFERENCES, FOLDER);
    char *const path =
        folder ? text_printed("%s/%06ld-%d%s", folder, number, (int)getpid(), ENDINGS[kind]) : NULL;
    if (path) {
        folders_make_for(path);
    } else {
        problem_describe(why, "there is no home folder to keep your work in; set HOME");
    }
    free(folder);
    names_free(&all);
    return path;
}

static bool same_bytes(const char *a, const char *b) {
    uint8_t *bytes[2] = {NULL, NULL};
    size_t sizes[2];
    problem ignored;
    const bool same = file_read(a, LARGEST_INI_MEGABYTES, &bytes[0], &sizes[0], &ignored) &&
                      file_read(b, LARGEST_INI_MEGABYTES, &bytes[1], &sizes[1], &ignored) &&
                      sizes[0] == sizes[1] && memcmp(bytes[0], bytes[1], sizes[0]) == 0;
    free(bytes[0]);
    free(bytes[1]);
    return same;
}

/* So that opening the same masked photo again and again keeps it once. */
static void add_identical_drawings(names *outdated, const char *path) {
    names drawings = autosave_list(AUTOSAVE_DRAWING);
    for (int32_t i = 0; i < drawings.count; i++) {
        if (!same_text(drawings.items[i], path) && same_bytes(drawings.items[i], path)) {
            names_add(outdated, text_printed("%s", drawings.items[i]));
        }
    }
    names_free(&drawings);
}

bool autosave_write(const document *work, autosave_kind kind, char **last, problem *why) {
    names outdated = autosave_list(AUTOSAVE_PLAIN);
    char *const path = autosave_new_path(kind, why);
    const bool done = path && scene_write_file(work, path, why);
    if (done && !*last && kind == AUTOSAVE_DRAWING) {
        add_identical_drawings(&outdated, path);
    }
    if (done && !same_text(*last, path)) {
        names_add(&outdated, *last);
        *last = path;
    } else {
        free(path);
    }
    for (int32_t i = 0; done && i < outdated.count; i++) {
        (void)os_remove(outdated.items[i]);
    }
    names_free(&outdated);
    return done;
}
