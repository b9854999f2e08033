/* The last user frees it. */
#include "resource.h"

#include "memory.h"
#include "text.h"

#include <stdlib.h>
#include <string.h>

resource *resource_at(const char *path) {
    return path ? resource_of_bytes(path, NULL, 0) : NULL;
}

resource *resource_of_bytes(const char *name, uint8_t *bytes, size_t size) {
    resource *const file = allocate(sizeof *file);
    file->path = text_copy(name);
    file->bytes = bytes;
    file->size = size;
    return resource_share(file);
}

resource *resource_renamed(const resource *file, const char *name) {
    return resource_of_bytes(name, memcpy(allocate(file->size + 1), file->bytes, file->size),
                             file->size);
}

resource *resource_share(resource *file) {
    if (file) {
        file->users++;
    }
    return file;
}

void resource_free(resource *file) {
    if (file && --file->users == 0) {
        free(file->path);
        free(file->bytes);
        free(file);
    }
}

void resource_replace(resource **held, resource *file) {
    resource_free(*held);
    *held = file;
}

bool same_resource(const resource *a, const resource *b) {
    if (!a || !b || a == b) {
        return a == b;
    }
    return same_text(a->path, b->path) &&
           (!a->bytes || !b->bytes ||
            (a->size == b->size && memcmp(a->bytes, b->bytes, a->size) == 0));
}
