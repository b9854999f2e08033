/* Reading and seeking, alike for files and memory. */
#include "source.h"

#include <stdlib.h>

source source_of_file(FILE *file) {
    const int64_t size = fseek(file, 0, SEEK_END) == 0 ? ftell(file) : -1;
    return (source){.file = file, .size = fseek(file, 0, SEEK_SET) == 0 ? size : -1};
}

source source_of_bytes(span bytes) {
    return (source){.bytes = bytes.bytes, .size = (int64_t)bytes.size};
}

size_t source_read_some(source *in, uint8_t *bytes, size_t size) {
    if (size == 0 || in->at >= in->size) { /* libheif passes no buffer for no bytes */
        return 0;
    }
    const uint64_t left = (uint64_t)(in->size - in->at);
    size_t count = size < left ? size : (size_t)left;
    if (in->file) {
        count = fread(bytes, 1, count, in->file);
    } else {
        memcpy(bytes, in->bytes + in->at, count);
    }
    in->at += (int64_t)count;
    return count;
}

bool source_read(source *in, uint8_t *bytes, size_t size) {
    const bool whole = source_read_some(in, bytes, size) == size;
    in->overrun |= !whole;
    return whole;
}

bool source_seek(source *in, int64_t to) {
    in->overrun |= to > in->size;
    if (to < 0 || to > in->size || (in->file && fseek(in->file, (long)to, SEEK_SET) != 0)) {
        return false;
    }
    in->at = to;
    return true;
}

int64_t source_seek_from(source *in, int64_t offset, int whence) {
    const int64_t base = whence == SEEK_SET ? 0 : (whence == SEEK_CUR ? in->at : in->size);
    return offset <= INT64_MAX - base && source_seek(in, base + offset) ? in->at : -1;
}

uint8_t *source_copy(source *in, int64_t from, size_t size) {
    if (!source_seek(in, from) || size > (uint64_t)(in->size - from)) {
        in->overrun = true;
        return NULL;
    }
    uint8_t *const copy = malloc(size > 0 ? size : 1);
    if (copy && !source_read(in, copy, size)) {
        free(copy);
        return NULL;
    }
    return copy;
}
