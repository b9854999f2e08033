/* The pond: water seen from above, which is a lens over the picture. A frame takes:
 *   1. the rings' slopes and focus for each cell                         (lattice.c)
 *   2. with a breeze, its slopes added to them, and a lens made of both  (lens.c)
 *   3. with a breeze, rays through the lens, counted as light            (light.c)
 *   4. the pixels                                                        (draw.c) */
#ifndef CORE_POND_POND_H
#define CORE_POND_POND_H

#include "core/look/look.h"
#include "core/swell/waves.h"

typedef struct pond pond;

/* As the options of the same names. */
typedef struct pond_angles {
    double perspective, sun_around, sun_up;
} pond_angles;

/* The look is borrowed. Each of these returns NULL or false when there is no memory, and then has
 * changed nothing. */
pond *ripple_pond_create(const look *shared);
bool ripple_pond_reserve_workers(pond *self, int32_t workers);
bool ripple_pond_set_swell(pond *self, const swell_moment *wind);

void ripple_pond_destroy(pond *self);
void ripple_pond_draw(pond *self, pond_angles angles, field_moment moment,
                      const ripple_image *target);

#endif
