/* The handling of a child program's streams that all systems share. */
#ifndef OS_STREAMS_H
#define OS_STREAMS_H

#include "system.h"

static inline void close_stream(FILE **stream) {
    if (*stream) {
        (void)fclose(*stream);
        *stream = NULL;
    }
}

/* Copies an ended program's standard error, or its start and end if it is too long, and marks the
 * program as not running. */
static inline void collect_errors(program *child, problem *errors) {
    const size_t half = (sizeof errors->text - 1) / 2;
    size_t length = 0;
    if (child->errors && fseek(child->errors, 0, SEEK_END) == 0) {
        const long tail_start = ftell(child->errors) - (long)half;
        length = fseek(child->errors, 0, SEEK_SET) == 0
                     ? fread(errors->text, 1, half, child->errors)
                     : 0;
        if (tail_start <= (long)half || fseek(child->errors, tail_start, SEEK_SET) == 0) {
            length += fread(errors->text + length, 1, half, child->errors);
        }
    }
    errors->text[length] = '\0';
    close_stream(&child->errors);
    *child = (program){0};
}

#endif
