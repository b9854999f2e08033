/* Aligned memory on top of calloc, since not every C library has aligned_alloc. */
#include "core/memory.h"

#include <stdint.h>
#include <stdlib.h>

enum {
    ALIGNMENT = 64
};

void *ripple_allocate(size_t count, size_t size) {
    if (count > (SIZE_MAX - ALIGNMENT) / size) {
        return NULL;
    }
    uint8_t *const block = calloc(1, count * size + ALIGNMENT);
    if (!block) {
        return NULL;
    }
    /* The byte before the aligned address says how far back the block starts. */
    const uint8_t skipped = (uint8_t)(ALIGNMENT - (uintptr_t)block % ALIGNMENT);
    block[skipped - 1] = skipped;
    return block + skipped;
}

void ripple_release(void *memory) {
    uint8_t *const bytes = memory;
    if (bytes) {
        free(bytes - bytes[-1]);
    }
}

void *ripple_allocate_in(arena *owner, size_t count, size_t size) {
    void **const block = ripple_allocate(count + ALIGNMENT / size + 1, size);
    if (!block) {
        owner->failed = true;
        return NULL;
    }
    *block = owner->last;
    owner->last = block;
    return (uint8_t *)block + ALIGNMENT;
}

void ripple_release_arena(arena owner) {
    for (void **block = owner.last; block; block = owner.last) {
        owner.last = *block;
        ripple_release(block);
    }
}
