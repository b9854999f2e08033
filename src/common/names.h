/* A growing list of strings that it owns, such as file names. */
#ifndef COMMON_NAMES_H
#define COMMON_NAMES_H

#include <stdbool.h>
#include <stdint.h>

/* A zeroed list is empty. */
typedef struct names {
    char **items;
    int32_t count;
} names;

/* Takes ownership of a string from malloc. False if it is NULL. */
bool names_add(names *list, char *name);
/* Sorts as a file manager does: case is ignored, and "a2" comes before "a10". */
void names_sort(names *list);
void names_free(names *list);

#endif
