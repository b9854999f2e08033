/* A running 64-bit hash (FNV-1a), for pinning long results. */
#ifndef SUPPORT_HASH_H
#define SUPPORT_HASH_H

#include <stddef.h>
#include <stdint.h>

#define HASH_START UINT64_C(0xCBF29CE484222325)

static inline uint64_t hash_bytes(uint64_t hash, const uint8_t *bytes, size_t count) {
    for (size_t i = 0; i < count; i++) {
        hash = (hash ^ bytes[i]) * UINT64_C(0x100000001B3);
    }
    return hash;
}

/* As little-endian bytes, whatever the processor's order. */
static inline uint64_t hash_heights(uint64_t hash, const int16_t *heights, size_t count) {
    for (size_t i = 0; i < count; i++) {
        const uint16_t bits = (uint16_t)heights[i];
        hash = hash_bytes(hash, (const uint8_t[]){(uint8_t)bits, (uint8_t)(bits >> 8)}, 2);
    }
    return hash;
}

#endif
