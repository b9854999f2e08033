/* What the water meets at the shore and at the edges. */
#ifndef CORE_FIELD_WALLS_H
#define CORE_FIELD_WALLS_H

#include "core/field/field.h"

/* Whether the field's lists of wall cells are in use. */
static inline bool has_walls(const ripple_field *field) {
    return field->is_upright && field->has_shore;
}

/* Where nothing pins the water, rounding can leave it standing above zero, or rocking in a small
 * pocket, for ever. So after each step, water beside a wall moves 1 toward zero. */
static inline int16_t settled(int32_t height) {
    return (int16_t)(height - (height > 0) + (height < 0));
}

/* Makes room for the lists, unless it is there already. */
bool ripple_reserve_walls(ripple_field *field);
/* Call it after the shore has changed in these rows. `bottom` is one past the last. */
void ripple_find_walls(ripple_field *field, int32_t top, int32_t bottom);

/* The next heights of a row's wet wall cells, in the order of its list. */
void ripple_step_beside_shore(const ripple_field *field, int32_t y, int16_t *next);
/* After every row has been stepped: settles the first and the last, and mirrors what is left. */
void ripple_end_upright_step(const ripple_field *field);

/* Gives the ring and the shore their heights, after the water within a box has changed. */
void ripple_mirror_walls(const ripple_field *field, int16_t *heights, cell_box changed);
/* The same everywhere, now and a step ago. */
void ripple_mirror_all_walls(const ripple_field *field);

#endif
