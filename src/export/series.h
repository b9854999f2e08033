/* Numbered pictures, such as frame%04d.png, which all appear together at the end. */
#ifndef EXPORT_SERIES_H
#define EXPORT_SERIES_H

#include "writers.h"

/* Whether a file's name holds %0Nd, or %d just before its ending. Any other percent sign is part of
 * the name. */
bool series_is_pattern(const char *path);
/* Adds those of the first `count` names that are taken. */
void series_list_existing(const char *pattern, int32_t count, names *found);

/* A zeroed series is empty. */
typedef struct series {
    draft *frames;
    int32_t count;
} series;

bool series_add(series *files, const char *pattern, output_kind format, const ripple_image *frame,
                problem *why);
bool series_finish(series *files, problem *why);
void series_close(series *files);

#endif
