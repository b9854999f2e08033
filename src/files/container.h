/* The zip archive in which a saved scene travels with its files. */
#ifndef FILES_CONTAINER_H
#define FILES_CONTAINER_H

#include "common/problem.h"
#include "members.h"

enum {
    LARGEST_CONTAINER_MEGABYTES = 2047
};

/* The member that holds the scene's text. */
#define SCENE_MEMBER "scene.ini"

/* Names and sizes are checked before anything is unpacked. Free the list even if this fails. */
bool container_read(const char *name, const uint8_t *bytes, size_t size, members *list,
                    problem *why);
/* The file appears whole or not at all. */
bool container_write(const char *path, const members *list, problem *why);

#endif
