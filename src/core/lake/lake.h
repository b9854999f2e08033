/* The lake: water seen from the bank, which is a mirror and not a lens. Along a row of pixels the
 * distance is constant, so each row is drawn by itself. It gets the slopes of the breeze and of the
 * rings (rows.c), and each pixel looks up the mirror image (mirror.c) where they point. */
#ifndef CORE_LAKE_LAKE_H
#define CORE_LAKE_LAKE_H

#include "core/lake/apart.h"
#include "core/look/look.h"

typedef struct lake_look lake_look;

/* The look owns the lake's memory. */
lake_look *ripple_lake_create(water_look *look);
/* But for a current's, which this frees. NULL is allowed. */
void ripple_lake_release_flow(lake_look *lake);
/* Returns false, and changes nothing, if there is no memory. */
bool ripple_lake_set_current(lake_look *lake, const water_look *look,
                             const ripple_current *current);
void ripple_lake_set_flow_time(lake_look *lake, double cycles);
void ripple_lake_keep_waves_apart(lake_look *lake, lake_apart apart);
void ripple_lake_draw(lake_look *lake, const water_look *look);

#endif
