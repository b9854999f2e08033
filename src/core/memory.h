/* The library's allocations: zeroed, and aligned for the widest vector. */
#ifndef CORE_MEMORY_H
#define CORE_MEMORY_H

#include <stddef.h>

/* NULL when there is no memory. Free the result with ripple_release. */
void *ripple_allocate(size_t count, size_t size);
void ripple_release(void *memory);

#endif
