/* The lake: water seen from the bank, which is a mirror and not a lens. Along a row of pixels the
 * distance is constant, so each row is drawn by itself:
 *   1. the breeze's slopes                                              (breeze.c)
 *   2. the rings' slopes, from the row of cells under it                (rings.c)
 *   3. each pixel looks up the mirror image where those slopes point    (lake.c)
 * The mirror image is laid only where something that it depends on has changed (mirror.c). */
#ifndef CORE_LAKE_LAKE_H
#define CORE_LAKE_LAKE_H

#include "core/look/look.h"
#include "core/swell/waves.h"

typedef struct lake lake;

/* The look is borrowed. Each of these returns NULL or false when there is no memory, and then has
 * changed nothing. */
lake *ripple_lake_create(const look *shared);
bool ripple_lake_set_above(lake *self, const ripple_image *rows);

void ripple_lake_destroy(lake *self);
void ripple_lake_set_horizon(lake *self, double horizon);
void ripple_lake_set_flood(lake *self, bool floods);
void ripple_lake_set_swell(lake *self, const swell_moment *wind);
void ripple_lake_draw(lake *self, field_moment moment, const ripple_image *target);

#endif
