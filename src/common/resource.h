/* A file that a document uses: a photo, a video, a mask or a recording's ripples. It never changes,
 * so documents, events and threads share one by counting its users. */
#ifndef COMMON_RESOURCE_H
#define COMMON_RESOURCE_H

#include <stdatomic.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct resource {
    char *path;     /* once there are bytes, this is only a name */
    uint8_t *bytes; /* NULL while it is still on the disk, as a video always is */
    size_t size;
    atomic_int users;
} resource;

/* NULL stands for no file. The caller frees what these return. */

resource *resource_at(const char *path);
/* The bytes, from malloc, are taken over. */
resource *resource_of_bytes(const char *name, uint8_t *bytes, size_t size);
/* A copy of one that has been read. */
resource *resource_renamed(const resource *file, const char *name);
resource *resource_share(resource *file);
void resource_free(resource *file);
/* Frees `*held`, and hands it `file`. */
void resource_replace(resource **held, resource *file);
/* By path, and by content too if both have been read. */
bool same_resource(const resource *a, const resource *b);

static inline const char *resource_path(const resource *file) {
    return file ? file->path : NULL;
}

#endif
