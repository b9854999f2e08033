/* An array doubles whenever its count reaches a power of two, so it needs no capacity of its own.
 */
#include "memory.h"

#include "problem.h"

#include <stdio.h>
#include <stdlib.h>

static void *checked(void *memory) {
    if (!memory) {
        (void)fputs("ripple: " NO_MEMORY "\n", stderr);
        exit(EXIT_FAILURE);
    }
    return memory;
}

void *allocate(size_t size) {
    return checked(calloc(1, size));
}

void *array_grow(void *items, size_t count, size_t item_size) {
    const bool may_be_full = (count & (count - 1)) == 0;
    return may_be_full ? checked(realloc(items, (count ? 2 * count : 1) * item_size)) : items;
}
