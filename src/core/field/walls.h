/* What the water meets at the shore and at the edges. */
#ifndef CORE_FIELD_WALLS_H
#define CORE_FIELD_WALLS_H

#include "core/field/field.h"

/* Makes room for the lists of wall cells, unless it is there already. */
bool ripple_reserve_walls(ripple_field *field);
/* Puts the shore among a run of cells at 0. */
void ripple_level_shore(int16_t *restrict heights, const int16_t *restrict drag, size_t count);
/* Call it after the shore or the reflection has changed. */
void ripple_find_walls(ripple_field *field);
/* Gives the ring and the shore their heights, after the water has changed in some rows. `bottom` is
 * one past the last. */
void ripple_mirror_walls(const ripple_field *field, int16_t *heights, int32_t top, int32_t bottom);

#endif
