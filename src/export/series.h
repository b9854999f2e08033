/* Numbered pictures, such as frame%04d.png, which all appear together at the end. */
#ifndef EXPORT_SERIES_H
#define EXPORT_SERIES_H

#include "writers.h"

/* Whether a file's name holds %d or %0Nd. Any other percent sign is part of the name. */
bool series_is_pattern(const char *path);
/* Whether one of the first `count` names is this file. */
bool series_would_replace(const char *pattern, int32_t count, const char *file);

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
