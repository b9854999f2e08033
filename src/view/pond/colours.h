/* Changes to a picture's colours that are made once, before the 2D water is drawn over it. */
#ifndef VIEW_POND_COLOURS_H
#define VIEW_POND_COLOURS_H

#include "sim/world.h"

/* The classic pixel shades only the blue. So a full shadow is the picture's red and green alone,
 * and light shows only where the blue has room to grow. These two suit a picture to that. */

/* Repaints a built-in bed in lapis and gold, whose shadows are black and bronze. The tint runs from
 * 0 to 1; at 0.5 the mean blue is half way up, and a higher one is darker. Sand would turn to solid
 * gold, so a bed with sand on it is all lapis. */
void classic_paint_bed(const ripple_image *bed, double tint, bool has_sand);
/* For a tint that the user gave: fades any picture to deep blue by 0.5, and darkens it above that.
 */
void classic_deepen(const ripple_image *picture, double tint);

/* The water look's evening: the picture warms and darkens, and the pool's lamps light it. */
typedef struct dusk {
    float light[3]; /* by which red, green and blue are multiplied */
    float lamps;    /* 0 to 1 */
} dusk;

#define DUSK_SUN 5.0 /* degrees above the horizon; a higher sun changes nothing */

dusk dusk_of(const settings *all);
/* The red, green and blue by which the evening multiplies a thing at a point IN_POOL. One that
 * floats has the lamps below it, and gets little of their light. */
void dusk_light_at(const world *sim, point in_pool, bool floats, float rgb[3]);
/* `shown` is the part of the picture that the frame holds. */
void dusk_lay_over(const world *sim, crop shown, const ripple_image *frame);

#endif
