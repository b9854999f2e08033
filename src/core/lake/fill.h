/* Flowing water comes out from behind land and goes under it, so the land needs water that has
 * detail of its own. Each pixel of land mirrors the water across the nearest shore. */
#ifndef CORE_LAKE_FILL_H
#define CORE_LAKE_FILL_H

#include "core/look/look.h"

typedef struct land_fill {
    int16_t *distances; /* for each pixel of land: from the water that it shows */
    int16_t *shores;    /* for each column: the row across which it is being mirrored */
} land_fill;

/* Fills the land that is up to `reach` pixels from the water each way. The box reaches from the
 * first row of water to the bottom. It reads the image's water up to twice as far beside the box.
 */
void ripple_fill_land(const land_fill *fill, const water_look *look, uint32_t *image,
                      ripple_box box, int32_t reach);

#endif
