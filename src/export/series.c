/* The pattern is taken apart by hand: a user's text is never a format. */
#include "series.h"

#include "common/text.h"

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

bool series_would_replace(const char *pattern, int32_t count, const char *file) {
    bool found = false;
    for (int32_t number = 0; number < count && !found; number++) {
        char *const name = name_of(pattern, number);
        found = name && os_same_file(name, file);
        free(name);
    }
    return found;
}

bool series_add(series *files, const char *pattern, still_format format, const ripple_image *frame,
                problem *why) {
    if (files->count == files->capacity) {
        const int32_t capacity = files->capacity * 2 + 64;
        draft *const frames = realloc(files->frames, (size_t)capacity * sizeof *frames);
        if (!frames) {
            return FAIL_NO_MEMORY(why);
        }
        files->frames = frames;
        files->capacity = capacity;
    }
    char *const name = name_of(pattern, files->count);
    draft *const file = &files->frames[files->count];
    const bool opened = (name || FAIL_NO_MEMORY(why)) && draft_open(file, name, why);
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
