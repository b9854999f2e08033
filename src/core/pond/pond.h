/* The pond: water seen from above, which is a lens over the picture. A frame takes:
 *   1. the slopes and the focus of each cell, and with a breeze a lens  (lattice.c)
 *   2. with a breeze, rays through the lens, counted as light           (light.c)
 *   3. where each sprite lies, and its shadow                           (sprites/)
 *   4. the pixels                                                       (draw.c) */
#ifndef CORE_POND_POND_H
#define CORE_POND_POND_H

#include "core/sprites/sprites.h"

typedef struct pond_look pond_look;

/* The look is borrowed, and owns the pond's memory. */
pond_look *ripple_pond_create(water_look *look);
/* A breeze's light has memory of its own. The first returns false when there is none. */
bool ripple_pond_reserve_light(pond_look *pond);
void ripple_pond_release_light(pond_look *pond);
void ripple_pond_draw(pond_look *pond, const sprite_list *sprites);

#endif
