/* A small file inside a scene. In the place of its path stands "hex:" and then its bytes. */
#ifndef FILES_ENCLOSED_H
#define FILES_ENCLOSED_H

#include "common/problem.h"

#include <stddef.h>
#include <stdint.h>

bool is_enclosed(const char *path);
/* The caller frees it. NULL when there is no memory. */
char *enclose(const uint8_t *bytes, size_t size);
/* The caller frees the bytes. */
bool enclosed_bytes(const char *path, uint8_t **bytes, size_t *size, problem *why);

#endif
