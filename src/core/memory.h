/* The library's allocations: zeroed, and aligned for the widest vector. */
#ifndef CORE_MEMORY_H
#define CORE_MEMORY_H

#include <stdbool.h>
#include <stddef.h>

/* NULL when there is no memory. Free the result with ripple_release. */
void *ripple_allocate(size_t count, size_t size);
void ripple_release(void *memory);

/* Allocations that are freed together. It starts zeroed. */
typedef struct arena {
    void *last;  /* each block points to the one before it */
    bool failed; /* so that many allocations can be checked at once */
} arena;

void *ripple_allocate_in(arena *owner, size_t count, size_t size);
void ripple_release_arena(arena owner);

#endif
