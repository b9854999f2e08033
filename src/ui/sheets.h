/* The layers that hold only text. Each makes `sheet`, an empty or owned bitmap, as large as it
 * needs. */
#ifndef UI_SHEETS_H
#define UI_SHEETS_H

#include "paint.h"

enum {
    KEYS_BYTES = 64,
    MAX_HELP_LINES = 48
};

/* A line with no keys is the heading of a group. */
typedef struct help_line {
    char keys[KEYS_BYTES];
    const char *meaning;
} help_line;

void paint_message(painter *brush, ripple_image *sheet, const char *text, double widest);

/* The help's size in points, at its natural scale. */
box help_size(const painter *brush, const help_line *lines, int32_t count, int32_t columns);
void paint_help(painter *brush, ripple_image *sheet, const help_line *lines, int32_t count,
                int32_t columns);

#endif
