/* Evening in the 2D water look: the picture warms and darkens, and the pool's lamps light it. */
#ifndef VIEW_POND_DUSK_H
#define VIEW_POND_DUSK_H

#include "sim/world.h"

typedef struct dusk {
    float light[3]; /* by which red, green and blue are multiplied */
    float lamps;    /* 0 to 1 */
} dusk;

/* The sun's height in degrees, but no more than that at which the evening begins. */
double dusk_sun(const settings *all);
bool dusk_has_begun(const settings *all);
dusk dusk_of(const settings *all);
/* `shown` is the part of the picture that the frame holds. */
void dusk_lay_over(const world *sim, crop shown, const ripple_image *frame);

#endif
