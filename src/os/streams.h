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

/* Takes what a program that has ended said, without its middle if it said much, and marks the
 * program as not running. */
static inline void take_last_words(program *child, problem *said) {
    const size_t half = (sizeof said->text - 1) / 2;
    size_t length = 0;
    if (child->errors && fseek(child->errors, 0, SEEK_END) == 0) {
        const long rest = ftell(child->errors) - (long)half;
        length =
            fseek(child->errors, 0, SEEK_SET) == 0 ? fread(said->text, 1, half, child->errors) : 0;
        if (rest <= (long)half || fseek(child->errors, rest, SEEK_SET) == 0) {
            length += fread(said->text + length, 1, half, child->errors);
        }
    }
    said->text[length] = '\0';
    close_stream(&child->errors);
    *child = (program){0};
}

#endif
