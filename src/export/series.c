/* The pattern is taken apart by hand: a user's text is never a format. */
#include "series.h"

#include "common/memory.h"
#include "common/text.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

/* Where the number goes, or NULL. */
static const char *find_slot(const char *path, int *digits, const char **rest) {
    for (const char *at = path_name(path); (at = strchr(at, '%')); at++) {
        const bool padded = at[1] == '0' && at[2] >= '1' && at[2] <= '9' && at[3] == 'd';
        if (padded || at[1] == 'd') {
            *digits = padded ? at[2] - '0' : 1;
            *rest = at + (padded ? 4 : 2);
            return at;
        }
    }
    return NULL;
}

bool series_is_pattern(const char *path) {
    return find_slot(path, &(int){0}, &(const char *){NULL}) != NULL;
}

static char *name_of(const char *pattern, int32_t number) {
    int digits = 0;
    const char *rest = "";
    const char *const slot = find_slot(pattern, &digits, &rest);
    return text_printed("%.*s%0*d%s", (int)(slot - pattern), pattern, digits, number, rest);
}

/* Whether the frame that has the number in this name would take the file's place. */
static bool number_names_file(const char *pattern, int32_t count, const char *name,
                              const char *file) {
    const size_t before =
        (size_t)(find_slot(pattern, &(int){0}, &(const char *){NULL}) - path_name(pattern));
    bool hits = false;
    int64_t number = 0;
    /* Digits may follow the slot, so each length is tried. */
    for (size_t at = before; !hits && at < strlen(name) && isdigit((uint8_t)name[at]); at++) {
        if ((number = number * 10 + (name[at] - '0')) >= count) {
            break;
        }
        char *const frame = name_of(pattern, (int32_t)number);
        hits = os_same_file(frame, file);
        free(frame);
    }
    return hits;
}

/* There may be millions of frames, so only the names that are in their folder are tried. */
bool series_would_replace(const char *pattern, int32_t count, const char *file) {
    char *const folder = text_printed("%.*s.", (int)(path_name(pattern) - pattern), pattern);
    names there = {0};
    (void)os_list_folder(folder, &there);
    /* Tried first, since a hidden file is not listed. */
    bool found = number_names_file(pattern, count, path_name(file), file);
    for (int32_t i = 0; i < there.count && !found; i++) {
        found = number_names_file(pattern, count, path_name(there.items[i]), file);
    }
    names_free(&there);
    free(folder);
    return found;
}

bool series_add(series *files, const char *pattern, output_kind format, const ripple_image *frame,
                problem *why) {
    files->frames = array_grow(files->frames, (size_t)files->count, sizeof *files->frames);
    char *const name = name_of(pattern, files->count);
    draft *const file = &files->frames[files->count];
    const bool opened = draft_open(file, name, why);
    free(name);
    files->count += opened;
    return opened && still_write(file, format, frame, why);
}

bool series_finish(series *files, problem *why) {
    bool done = true;
    for (int32_t i = 0; done && i < files->count; i++) {
        done = draft_commit(&files->frames[i], why);
    }
    return done;
}

void series_close(series *files) {
    for (int32_t i = 0; i < files->count; i++) {
        draft_discard(&files->frames[i]);
    }
    free(files->frames);
    *files = (series){0};
}
