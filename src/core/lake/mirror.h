/* The mirror image: what still water would show. It is the photo's own reflection, or for a flood
 * what stands above the line. Land is taken out of it, so that no wave can smear land into the
 * water. It is then blurred up and down, each row as far as its roughness scatters, so that one
 * look-up a pixel is enough; but only where it is calm. Only the columns that change are laid. */
#ifndef CORE_LAKE_MIRROR_H
#define CORE_LAKE_MIRROR_H

#include "core/lake/calm.h"
#include "core/lake/flow.h"
#include "core/look/bed.h"

typedef struct lake_mirror {
    texel_bed bed; /* the image, laid out for look-ups */
    /* Q15: how freely each pixel moves. Water comes to rest toward land, so that no look-up reaches
     * it. It is only kept up while there is land. */
    row_set freedom;
    lake_calm calm;
    uint32_t *image;
    int16_t *kept;      /* Q15, for each row: how much of its own colour the blur leaves it */
    int16_t *carried;   /* a row of levels on their way through the blur */
    uint8_t *shares;    /* along a row: how much of the blur each pixel keeps, up to 255 */
    int32_t *land_tops; /* for each column: the row at which its run of land began */
} lake_mirror;

/* The memory is the look's. */
lake_mirror ripple_mirror_create(water_look *look);
/* Lays again whatever has changed since the last frame. Returns whether anything has. */
bool ripple_update_mirror(const lake_mirror *mirror, const water_look *look, const lake_flow *flow);

/* The furthest that a look-up goes sideways, in pixels. */
static inline int32_t sideways_reach(const water_look *look) {
    return look->width / 80 + 1;
}

#endif
