/* A lake's frame with its waves kept apart, for a view that applies them from another place. It is
 * for the app's own use, and is not in the library's interface. */
#ifndef CORE_LAKE_APART_H
#define CORE_LAKE_APART_H

#include "ripple/water.h"

/* A pixel of the waves has four bytes: the breeze's sway and shade, and then those of the rings.
 * Each is 128 on level water. 256 more would look down by a sixth of the frame's height, or take
 * away all of the light. */
typedef struct lake_apart {
    ripple_image waves; /* as wide as the look, and a whole number of times as tall */
    double span;        /* how many of the frame's widths they cover, about its middle; 1 to 3 */
} lake_apart;

/* A lake's next frame fills the waves, and leaves them out of its target. Below the waterline, the
 * target's fourth bytes tell how freely the water moves: 0 on land, and up to 255. */
void ripple_water_keep_waves_apart(ripple_water *water, lake_apart apart);

#endif
