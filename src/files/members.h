/* The files of a scene's container, in memory. This much needs no zip library. */
#ifndef FILES_MEMBERS_H
#define FILES_MEMBERS_H

#include "common/resource.h"

enum {
    CONTAINER_MARK_BYTES = 4
};

/* It owns its items, whose paths are their names in the archive. A zeroed list is empty. */
typedef struct members {
    resource **items;
    size_t count;
} members;

/* Takes over the resource. */
void members_add(members *list, resource *member);
/* Borrowed, or NULL. */
resource *members_find(const members *list, const char *name);
void members_free(members *list);

/* By a file's first CONTAINER_MARK_BYTES. */
bool is_container(const uint8_t *bytes, size_t size);

#endif
