/* The lake: water seen from the bank, which is a mirror and not a lens. Along a row of pixels the
 * distance is constant, so each row is drawn by itself. It gets the slopes of the breeze and of the
 * rings (rows.c), and each pixel looks up the mirror image (mirror.c) where they point. */
#ifndef CORE_LAKE_LAKE_H
#define CORE_LAKE_LAKE_H

#include "core/look/look.h"

typedef struct lake_look lake_look;

/* The look owns the lake's memory. */
lake_look *ripple_lake_create(water_look *look);
void ripple_lake_draw(const lake_look *lake, const water_look *look);

#endif
