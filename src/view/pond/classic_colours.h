/* Colours for the picture under the classic pixel. That pixel shades only the blue, so a full
 * shadow is the picture's red and green alone, and light shows only where the blue has room to
 * grow. */
#ifndef VIEW_POND_CLASSIC_COLOURS_H
#define VIEW_POND_CLASSIC_COLOURS_H

#include "common/bitmap.h"

/* Repaints a built-in bed in lapis and gold, whose shadows are black and bronze. The tint runs from
 * 0 to 1; at 0.5 the mean blue is half way up, and a higher one is darker. Sand would turn to solid
 * gold, so a bed with sand on it is all lapis. */
void classic_paint_bed(const ripple_image *bed, double tint, bool has_sand);
/* For a tint that the user gave: fades any picture to deep blue by 0.5, and darkens it above that.
 */
void classic_deepen(const ripple_image *picture, double tint);

#endif
