/* Where a system keeps the fonts for letters that the built-in one lacks. */
#ifndef UI_SYSTEM_FONTS_H
#define UI_SYSTEM_FONTS_H

#include <stdbool.h>
#include <stdint.h>

enum {
    MOST_FONT_FILES = 16
};

typedef struct font_file {
    char *path;       /* the caller frees it */
    int32_t index;    /* among the faces in that file */
    bool is_coloured; /* emoji; such a file is listed first */
} font_file;

/* Lists those that may have some of these code points, best first, and returns how many. A file may
 * turn out to be missing. It can take seconds, and may be called on any thread. */
int32_t system_fonts_for(const uint32_t *letters, int32_t count, font_file found[MOST_FONT_FILES]);

#endif
