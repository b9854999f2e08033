/* Borrowed bytes, read without ever passing their end: what lies beyond it counts as zero. */
#ifndef PICTURE_SPAN_H
#define PICTURE_SPAN_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

typedef struct span {
    const uint8_t *bytes;
    size_t size;
} span;

/* The bytes of a string literal, zeros included, less the final one. */
#define SPAN_OF(literal) ((span){(const uint8_t *)(literal), sizeof(literal) - 1})

static inline bool span_has(span whole, size_t at, span part) {
    return at <= whole.size && part.size <= whole.size - at &&
           memcmp(whole.bytes + at, part.bytes, part.size) == 0;
}

/* Where `part` first occurs, or the size of `whole` if it does not. */
static inline size_t span_find(span whole, span part) {
    size_t at = 0;
    while (at < whole.size && !span_has(whole, at, part)) {
        at++;
    }
    return at;
}

static inline uint32_t span_byte(span whole, size_t at) {
    return at < whole.size ? whole.bytes[at] : 0;
}

/* A number of up to four bytes, least significant first. */
static inline uint32_t span_little(span whole, size_t at, size_t length) {
    uint32_t number = 0;
    for (size_t i = length; i > 0; i--) {
        number = number << 8 | span_byte(whole, at + i - 1);
    }
    return number;
}

/* The same, most significant first. */
static inline uint32_t span_big(span whole, size_t at, size_t length) {
    uint32_t number = 0;
    for (size_t i = 0; i < length; i++) {
        number = number << 8 | span_byte(whole, at + i);
    }
    return number;
}

#endif
