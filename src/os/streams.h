/* What every system does alike with the streams of a program that it started. */
#ifndef OS_STREAMS_H
#define OS_STREAMS_H

#include "system.h"

static inline void close_stream(FILE **stream) {
    if (*stream) {
        (void)fclose(*stream);
        *stream = NULL;
    }
}

/* Takes the start of what a program that has ended said, and marks it as not running. */
static inline void take_last_words(program *child, problem *said) {
    size_t length = 0;
    if (child->errors && fseek(child->errors, 0, SEEK_SET) == 0) {
        length = fread(said->text, 1, sizeof said->text - 1, child->errors);
    }
    said->text[length] = '\0';
    close_stream(&child->errors);
    *child = (program){0};
}

#endif
