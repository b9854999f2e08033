/* What a decoder reads: a file or bytes in memory. It remembers being asked for more than it has,
 * which tells a file that was cut short from one that is damaged. */
#ifndef PICTURE_SOURCE_H
#define PICTURE_SOURCE_H

#include "span.h"

#include <stdio.h>

typedef struct source {
    FILE *file;           /* borrowed; NULL for bytes in memory */
    const uint8_t *bytes; /* borrowed */
    int64_t size, at;     /* the size is -1 for a file that cannot seek */
    bool overrun;
} source;

source source_of_file(FILE *file);
source source_of_bytes(span bytes);

/* Up to `size` bytes; returns how many. Meeting the end is no overrun. */
size_t source_read_some(source *in, uint8_t *bytes, size_t size);
/* Exactly `size` bytes, or it is an overrun. */
bool source_read(source *in, uint8_t *bytes, size_t size);
/* To a distance from the start. Past the end is an overrun. */
bool source_seek(source *in, int64_t to);
/* As fseek, for a library's callback. Returns the new distance from the start, or -1. */
int64_t source_seek_from(source *in, int64_t offset, int whence);
/* A copy of some bytes, which the caller frees. NULL after an overrun, or without memory. */
uint8_t *source_copy(source *in, int64_t from, size_t size);

#endif
