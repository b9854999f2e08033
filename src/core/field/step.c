/* The step, which turns the older set of heights into the newer, a row at a time. */
#include "core/field/field.h"
#include "core/field/walls.h"

static void step_row(const ripple_field *field, int32_t y) {
    const size_t first = cell_index(field, 0, y);
    int16_t *const next = field->before + first;
    const int16_t *const now = field->now + first;
    const int16_t *const drag = field->drag ? field->drag + first : NULL;
    if (field->lag) {
        field->kernels->shallow_row(next, now, field->lag + first, drag, field->columns,
                                    field->damping);
    } else if (drag) {
        field->kernels->drag_row(next, now, drag, field->columns, field->damping);
    } else {
        field->kernels->step_row(next, now, field->columns, field->damping);
    }
}

/* The kernels would take the shore for water, so the cells beside it are worked out first, and put
 * in the place of theirs. */
static void step_row_with_shore(const ripple_field *field, int32_t y) {
    const size_t first = cell_index(field, 0, y);
    int16_t next[RIPPLE_MAX_SIDE];
    ripple_step_beside_shore(field, y, next);
    step_row(field, y);
    for (int32_t i = 0; i < field->wall_counts[y].wet; i++) {
        field->before[first + field->walls[first + (size_t)i].x] = next[i];
    }
}

void ripple_field_step(ripple_field *field) {
    int16_t *const next = field->before;
    const int32_t last = field->columns - 1;
    for (int32_t y = 1; y < field->rows - 1; y++) {
        if (has_walls(field) && field->wall_counts[y].wet > 0) {
            step_row_with_shore(field, y);
        } else {
            step_row(field, y);
        }
        /* Stepping the ring too, and replacing it after, keeps the vectors whole and aligned. */
        int16_t *const row = next + cell_index(field, 0, y);
        if (field->is_upright) {
            row[1] = settled(row[1]);
            row[last] = row[last - 1] = settled(row[last - 1]);
            row[0] = row[1];
        } else {
            row[0] = row[last] = 0;
        }
    }
    field->before = field->now;
    field->now = next;
    if (field->is_upright) {
        ripple_end_upright_step(field);
    }
}

void ripple_field_advance(ripple_field *field) {
    if (field->restless == 0) {
        return;
    }
    ripple_field_step(field);
    ripple_bob_splashes(field);
    if (field->restless > 1 || ripple_field_is_still(field)) {
        field->restless--;
    } else {
        field->restless = STEPS_PER_REST_CHECK;
    }
}

void ripple_field_load(ripple_field *field, const int16_t *now, const int16_t *before) {
    field->restless = STEPS_PER_REST_CHECK;
    for (int32_t y = 1; y < field->rows - 1; y++) {
        for (int32_t x = 1; x < field->columns - 1; x++) {
            const size_t cell = cell_index(field, x, y);
            const int16_t older = height_in(field, cell, before[cell]);
            field->now[cell] = height_in(field, cell, now[cell]);
            field->before[cell] = older;
        }
    }
    ripple_mirror_all_walls(field);
}
