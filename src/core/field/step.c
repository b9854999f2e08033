/* The step, which turns the older set of heights into the newer. */
#include "core/kernels/step.h"
#include "core/field/walls.h"

/* Where nothing pins the water, rounding can leave it standing above zero, or rocking in a small
 * pocket, for ever. So after each step, water beside an upright wall moves 1 toward zero. */
static int16_t settled(int16_t height) {
    return (int16_t)(height - (height > 0) + (height < 0));
}

static void settle_line(int16_t *heights, int32_t count, ptrdiff_t gap) {
    for (ptrdiff_t i = 0; i < count; i++) {
        heights[i * gap] = settled(heights[i * gap]);
    }
}

/* The inner rows go as one run, with the ring's cells at their ends. The kernel would take the
 * shore for water, so the cells beside it are worked out first, and put in the place of its
 * results. */
static void step_inner_rows(const ripple_field *field) {
    const int32_t columns = field->columns;
    const step_cells cells = {.before = field->before + columns,
                              .now = field->now + columns,
                              .drag = field->drag ? field->drag + columns : NULL,
                              .lag = field->lag ? field->lag + columns : NULL,
                              .count = columns * (field->rows - 2),
                              .columns = columns,
                              .damping = field->damping};
    for (int32_t i = 0; i < field->wet_walls; i++) {
        wall_cell *const wall = &field->walls[i];
        const int16_t *const now = field->now + wall->cell;
        const int32_t around = now[-wall->is_wet[0]] + now[wall->is_wet[1]] +
                               now[-wall->is_wet[2] & -columns] + now[-wall->is_wet[3] & columns];
        wall->next = settled(next_height(&cells, wall->cell - columns, around));
    }
    field->kernels->step(&cells);
    for (int32_t i = 0; i < field->wet_walls; i++) {
        field->before[field->walls[i].cell] = field->walls[i].next;
    }
}

void ripple_field_step(ripple_field *field) {
    int16_t *const next = field->before;
    if (field->rows > 2) {
        step_inner_rows(field);
    }
    if (field->is_upright) {
        settle_line(next + cell_index(field, 0, 1), field->columns, 1);
        settle_line(next + cell_index(field, 0, field->rows - 2), field->columns, 1);
        settle_line(next + 1, field->rows, field->columns);
        settle_line(next + field->columns - 2, field->rows, field->columns);
    }
    ripple_mirror_walls(field, next, 0, field->rows);
    field->before = field->now;
    field->now = next;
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
    ripple_find_walls(field);
}
