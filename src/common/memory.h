/* Memory for bookkeeping: structs, strings and lists. Without it the program cannot go on, so these
 * report that and exit with status 1. Pixels, cells and files are large enough to fail by
 * themselves: they come from malloc, and their failure is a `problem`. */
#ifndef COMMON_MEMORY_H
#define COMMON_MEMORY_H

#include <stddef.h>

/* Zeroed, and never NULL. The caller frees it. */
void *allocate(size_t size) __attribute__((returns_nonnull));
/* Makes room for one more item in an array of `count`, which must only ever have grown through
 * here. Returns the array, which may have moved. */
void *array_grow(void *items, size_t count, size_t item_size) __attribute__((returns_nonnull));

#endif
