/* The bed: a picture laid out for look-ups. It is tinted, each row is stored beside the next, and
 * it is mirrored outward as far as any look-up reaches, so that none has to clamp. */
#ifndef CORE_LOOK_BED_H
#define CORE_LOOK_BED_H

#include "core/look/look.h"

enum {
    WIDEST_LOAD = 4 /* texels that a look-up may read past its own */
};

typedef struct texel_bed {
    texel_pair *pairs;
    int32_t margin, stride; /* texels */
    uint32_t *tinted_rows;  /* two, for laying it */
} texel_bed;

/* `reach` is the longest offset of a look-up, in pixels. The memory is the look's. */
texel_bed ripple_bed_create(water_look *look, int32_t reach);
/* Lays again whatever shows a box of `pixels`, which have the picture's size. Rows above `top` are
 * not in use, and only a top of 0 has a margin above it. */
void ripple_lay_bed(const texel_bed *bed, const water_look *look, const uint32_t *pixels,
                    int32_t top, ripple_box changed);

static inline int32_t bed_reach(const texel_bed *bed) {
    return bed->margin - WIDEST_LOAD;
}

/* x and y may lie in the margin. */
static inline texel_pair *bed_at(const texel_bed *bed, int32_t x, int32_t y) {
    return bed->pairs +
           ((ptrdiff_t)(y + bed->margin) * bed->stride + x + bed->margin) * PAIRS_PER_TEXEL;
}

/* Where a position lies in a row or a column that is mirrored outward at both ends. */
static inline int32_t mirrored(int32_t position, int32_t length) {
    const int32_t folded = (position < 0 ? -1 - position : position) % (2 * length);
    return folded < length ? folded : 2 * length - 1 - folded;
}

#endif
