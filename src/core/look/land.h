/* The land in a picture: how wet each pixel is. Land is drawn over the water, as the picture. */
#ifndef CORE_LOOK_LAND_H
#define CORE_LOOK_LAND_H

#include "core/look/picture.h"

typedef enum tile_kind {
    TILE_WATER,
    TILE_MIXED,
    TILE_LAND
} tile_kind;

/* Zeroed while there is none. */
typedef struct land {
    uint8_t *wetness; /* for each pixel, from 0 to 255 */
    uint8_t *tiles;   /* a tile_kind for each tile of each row */
    int32_t *sums;    /* a row of them, for softening */
    int32_t radius;   /* of the soft edge, in pixels */
    bool is_widened;  /* a pixel that is half land counts as land */
} land;

/* On failure the land stays zeroed. */
bool ripple_land_create(land *made, const stored_picture *picture);
void ripple_land_destroy(land *dry);

/* Reads a box of a mask that has the picture's size. Returns the pixels that this may have changed.
 */
ripple_box ripple_read_land(const land *dry, const stored_picture *picture, const uint8_t *mask,
                            ptrdiff_t pitch, ripple_box box);
/* Over a row of pixels that has been drawn as water. */
void ripple_draw_land(const land *dry, const stored_picture *picture, uint8_t *out, int32_t y);

static inline uint8_t *wetness_row(const land *dry, const stored_picture *picture, int32_t y) {
    return dry->wetness + (ptrdiff_t)y * picture->width;
}

static inline uint8_t *tile_row(const land *dry, const stored_picture *picture, int32_t y) {
    return dry->tiles + (ptrdiff_t)y * (padded_width(picture) / TILE_PIXELS);
}

#endif
