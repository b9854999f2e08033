/* The bed: a picture laid out for look-ups. It is tinted, each row is stored beside the next, and
 * it is mirrored outward as far as any look-up reaches, so that none has to clamp. */
#ifndef CORE_LOOK_BED_H
#define CORE_LOOK_BED_H

#include "core/look/picture.h"

typedef struct bed {
    texel_pair *pairs;
    int32_t margin, stride; /* texels */
    uint32_t *tinted_rows;  /* two, for laying it */
} bed;

/* `reach` is the longest offset of a look-up, in pixels. Destroy the bed after a failure too. */
bool ripple_bed_create(bed *made, const stored_picture *picture, int32_t reach);
void ripple_bed_destroy(bed *laid);

/* Lays again whatever shows a box of the picture. Rows above `top` are not in use, and only a top
 * of 0 has a margin above it. */
void ripple_lay_bed(const bed *laid, const stored_picture *picture, const optics *tint, int32_t top,
                    ripple_box changed);

/* x and y may lie in the margin. */
static inline texel_pair *bed_at(const bed *laid, int32_t x, int32_t y) {
    return laid->pairs +
           ((ptrdiff_t)(y + laid->margin) * laid->stride + x + laid->margin) * PAIRS_PER_TEXEL;
}

#endif
