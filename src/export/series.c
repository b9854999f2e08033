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
        const size_t width = strspn(at + 1, "0123456789");
        const char *const letter = at + 1 + width;
        const bool is_padded = at[1] == '0' && width >= 2 && width <= 3;
        if (*letter == 'd' && (is_padded || (width == 0 && letter + 1 == strrchr(at, '.')))) {
            *digits = (int)strtol(at + 1, NULL, 10);
            *rest = letter + 1;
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

/* There may be millions of frames, so only the numbers that are in their folder are tried. */
void series_list_existing(const char *pattern, int32_t count, names *found) {
    const size_t before =
        (size_t)(find_slot(pattern, &(int){0}, &(const char *){NULL}) - path_name(pattern));
    names there = names_beside(pattern);
    for (int32_t i = 0; i < there.count; i++) {
        const char *const name = path_name(there.items[i]);
        int64_t number = 0;
        /* Digits may follow the slot, so each length is tried. */
        for (size_t at = before; at < strlen(name) && isdigit((uint8_t)name[at]); at++) {
            if ((number = number * 10 + (name[at] - '0')) >= count) {
                break;
            }
            char *const frame = name_of(pattern, (int32_t)number);
            if (os_same_file(frame, there.items[i])) {
                names_add(found, text_copy(frame));
            }
            free(frame);
        }
    }
    names_free(&there);
    names_sort(found);
}

bool series_add(series *files, const char *pattern, output_kind format, const ripple_image *frame,
                problem *why) {
    files->frames = array_grow(files->frames, (size_t)files->count, sizeof *files->frames);
    char *const name = name_of(pattern, files->count);
    draft *const file = &files->frames[files->count];
    const bool opened = draft_open_after(file, name, files->count > 0 ? file - 1 : NULL, why);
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
