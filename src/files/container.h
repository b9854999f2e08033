/* The zip archive in which a saved scene travels with its files. */
#ifndef FILES_CONTAINER_H
#define FILES_CONTAINER_H

#include "common/problem.h"
#include "common/resource.h"

enum {
    LARGEST_CONTAINER_MEGABYTES = 2047,
    CONTAINER_MARK_BYTES = 4
};

/* The member that holds the scene's text. */
#define SCENE_MEMBER "scene.ini"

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
/* Names and sizes are checked before anything is unpacked. Free the list even if this fails. */
bool container_read(const char *name, const uint8_t *bytes, size_t size, members *list,
                    problem *why);
/* The file appears whole or not at all. */
bool container_write(const char *path, const members *list, problem *why);

#endif
