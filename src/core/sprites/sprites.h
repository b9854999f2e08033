/* The pond's sprites. Their shadows are cast on the lattice, and become part of the light. Each
 * strip of the frame's rows gets their bodies straight after its bed, while the shades of the water
 * over it are at hand. */
#ifndef CORE_SPRITES_SPRITES_H
#define CORE_SPRITES_SPRITES_H

#include "core/pond/lattice.h"
#include "ripple/sprites.h"

/* The rows that a worker needs only with sprites. They would be too much for its stack. */
typedef struct sprite_rows {
    shade_rows shades[STRIP_ROWS / 2 - 1]; /* with its own two, those of a whole strip */
    int16_t shadows[TAPS][SHADOWS * SPREAD_GAP];
} sprite_rows;

/* It starts zeroed. */
typedef struct sprite_list {
    struct listed_sprite *items; /* those under water, and then those afloat */
    int32_t count, sunken, capacity;
    arena memory;         /* of the next two */
    row_set shadows;      /* a strip for each worker */
    sprite_rows *scratch; /* for each worker */
} sprite_list;

/* The shadows on STRIP_ROWS rows of cells. */
typedef struct shadow_strip {
    row_set covers; /* each row's SHADOWS in turn, from its first cell */
    int32_t top;
    tile_bits tiles; /* of the frame, that they may shade */
} shadow_strip;

ripple_status ripple_list_sprites(sprite_list *list, const water_look *look,
                                  const ripple_sprite *sprites, int32_t count);
void ripple_release_sprites(sprite_list *list);
/* Call it for each frame, once the lattice is filled. */
void ripple_place_sprites(const sprite_list *list, const pond_lattice *lattice);
/* The strip that holds a row of cells, which may lie in the margin. It lasts until the worker's
 * next. The list is not empty. */
shadow_strip ripple_cast_shadows(const sprite_list *list, const pond_lattice *lattice,
                                 int32_t worker, int32_t y);
/* Lays the deep ones on these samples, which follow the first row of a strip, or are that row.
 * Returns whether there were any. */
bool ripple_sink_sprites(const sprite_list *list, const water_look *look, const strip_shades *on,
                         ripple_box samples);
/* Draws the rest. `on` has these pixels, whose rows lie between two multiples of STRIP_ROWS. */
void ripple_draw_sprites(const sprite_list *list, const water_look *look, const strip_pixels *on,
                         ripple_box pixels);

#endif
