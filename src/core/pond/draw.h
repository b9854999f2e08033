/* The pond's pixels, in three stages:
 *   1. each row of the lattice and of the light is spread along a row of samples;
 *   2. three such rows are blended into a row of shades: how a sample bends and lights the bed;
 *   3. each pixel takes its shade, or the mean of those around it, and looks up the bed.
 * Tiles in which nothing moves are only copied. */
#ifndef CORE_POND_DRAW_H
#define CORE_POND_DRAW_H

#include "core/look/bed.h"
#include "core/pond/light.h"

enum {
    MOST_TILES = RIPPLE_MAX_SIDE / TILE_PIXELS,
    LIGHT_SLOTS = TAPS + 1, /* rows of light are spread two at a time */
    SHADE_SLOTS = 2,        /* and one more holds their mean */
    DRAWING_ROWS = TAPS * CHANNELS + LIGHT_SLOTS + (SHADE_SLOTS + 1) * SHADES
};

/* What every worker draws from. */
typedef struct pond_frame {
    const look *shared;
    const plane *flat;
    const bed *floor;
    const lattice *cells;
    const sunlight *light; /* NULL without a breeze */
    bool has_rings;        /* without them the focus is zero, and is not read */
    const ripple_image *target;
} pond_frame;

/* A row that has been worked out, and the tiles in which it differs from still water. */
typedef struct held_row {
    int32_t number;
    bool moves[MOST_TILES];
} held_row;

/* One worker's latest rows of each stage, each in the slot that its number picks. */
typedef struct pond_drawer {
    const pond_frame *frame;
    int16_t *memory;
    int32_t band; /* whose light it reads */
    held_row cells[TAPS], shades[SHADE_SLOTS];
    int32_t light_pairs[LIGHT_SLOTS / 2];
} pond_drawer;

/* Numbers in each of a drawer's rows, with room for a vector to either side. */
static inline int32_t drawing_stride(const plane *flat) {
    return round_up(flat->width, TILE_PIXELS) + 3 * WIDEST_VECTOR;
}

/* The memory is DRAWING_ROWS rows. */
pond_drawer ripple_pond_drawer(const pond_frame *frame, int16_t *memory);
/* Draws as many rows as the spacing, of which `top` is a multiple. It may read the light of the row
 * below them. */
void ripple_draw_pond_strip(pond_drawer *own, int32_t top);

#endif
