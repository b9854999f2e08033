/* Cells that are not water, and edges that swallow waves. Both live in the field's `drag`. */
#include "core/field/walls.h"
#include "core/memory.h"

#include <stdlib.h>

/* The drag at the very edge; it grows as the square of the depth into the border. A stronger one
 * would reflect long waves. In a corner two add up, and their sum must stay under a half: that
 * would round a motion of 1 to nothing, and leave a height standing. */
static const double STRONGEST_DRAG = 0.22;
/* A step in the water makes a burst, so waves fade over this many cells toward a change that would
 * leave one: new shore where it holds the water at 0, and new water where it does not. */
enum {
    FADE_CELLS = 5
};

int16_t ripple_drag_at(const ripple_field *field, int32_t x, int32_t y, bool is_dry) {
    if (is_dry) {
        return SHORE_DRAG;
    }
    double drag = 0;
    const int32_t inside[2] = {min_int(x, field->columns - 1 - x), min_int(y, field->rows - 1 - y)};
    for (int32_t axis = 0; axis < 2; axis++) {
        const double depth =
            inside[axis] < field->border ? 1 - (double)inside[axis] / field->border : 0;
        drag += STRONGEST_DRAG * depth * depth;
    }
    return (int16_t)round_int(drag * 32768);
}

static bool reserve_drag(ripple_field *field) {
    return field->drag || (field->drag = ripple_allocate(cell_count(field), sizeof *field->drag));
}

/* With no shore and no border, the step goes back to its plain and faster form. */
static void drop_drag_if_unused(ripple_field *field) {
    if (!field->has_shore && field->border == 0) {
        ripple_release(field->drag);
        field->drag = NULL;
    }
}

ripple_status ripple_field_set_border(ripple_field *field, int32_t cells) {
    if (cells < 0 || cells > RIPPLE_MAX_SIDE) {
        return RIPPLE_BAD_ARGUMENT;
    }
    if (cells == field->border) {
        return RIPPLE_OK;
    }
    if (!reserve_drag(field)) {
        return RIPPLE_NO_MEMORY;
    }
    field->border = cells;
    for (int32_t y = 0; y < field->rows; y++) {
        for (int32_t x = 0; x < field->columns; x++) {
            int16_t *const drag = &field->drag[cell_index(field, x, y)];
            *drag = ripple_drag_at(field, x, y, *drag == SHORE_DRAG);
        }
    }
    drop_drag_if_unused(field);
    return RIPPLE_OK;
}

void ripple_spread_distances(uint8_t *distances, int32_t columns, int32_t rows) {
    /* Down from the top left, then back, each cell looking at the four neighbours behind it. */
    for (int32_t way = 1; way >= -1; way -= 2) {
        for (int32_t y = way > 0 ? 0 : rows - 1; y >= 0 && y < rows; y += way) {
            uint8_t *const row = distances + (ptrdiff_t)y * columns;
            const uint8_t *const last =
                y - way >= 0 && y - way < rows ? row - (ptrdiff_t)way * columns : row;
            for (int32_t x = way > 0 ? 0 : columns - 1; x >= 0 && x < columns; x += way) {
                const int32_t left = max_int(x - 1, 0);
                const int32_t right = min_int(x + 1, columns - 1);
                const int32_t nearest = min_int(min_int(last[left], last[right]),
                                                min_int(last[x], row[way > 0 ? left : right]));
                row[x] = (uint8_t)min_int(row[x], nearest + 1);
            }
        }
    }
}

static bool row_changes(const ripple_field *field, const uint8_t *water, int32_t y) {
    const size_t first = cell_index(field, 0, y);
    uint8_t changes = !water || !field->drag;
    if (!changes) {
        for (size_t cell = first; cell < first + (size_t)field->columns; cell++) {
            changes |= (water[cell] == 0) != (field->drag[cell] == SHORE_DRAG);
        }
    }
    return changes;
}

ripple_status ripple_field_set_shore(ripple_field *field, const uint8_t *water) {
    if (!water && !field->has_shore) {
        return RIPPLE_OK;
    }
    /* A dab of a brush changes only a few rows. */
    int32_t top = 0;
    int32_t bottom = field->rows;
    while (top < bottom && !row_changes(field, water, top)) {
        top++;
    }
    while (top < bottom && !row_changes(field, water, bottom - 1)) {
        bottom--;
    }
    top = max_int(top - FADE_CELLS, 0);
    bottom = min_int(bottom + FADE_CELLS, field->rows);
    const size_t first = cell_index(field, 0, top);
    const size_t count = cell_index(field, 0, bottom - top);
    uint8_t *const distances = ripple_allocate(count, 1);
    if (!distances || !reserve_drag(field) || (field->is_upright && !ripple_reserve_walls(field))) {
        ripple_release(distances);
        return RIPPLE_NO_MEMORY;
    }
    for (int32_t y = top; y < bottom; y++) {
        for (int32_t x = 0; x < field->columns; x++) {
            const size_t cell = cell_index(field, x, y);
            const bool dry = water && !water[cell];
            const bool changes = dry != (field->drag[cell] == SHORE_DRAG);
            distances[cell - first] = changes && dry != field->is_upright ? 0 : FADE_CELLS;
            field->drag[cell] = ripple_drag_at(field, x, y, dry);
        }
    }
    field->has_shore = water && memchr(water, 0, cell_count(field));
    ripple_spread_distances(distances, field->columns, bottom - top);
    for (size_t i = 0; i < count; i++) {
        field->now[first + i] = (int16_t)(field->now[first + i] * distances[i] / FADE_CELLS);
        field->before[first + i] = (int16_t)(field->before[first + i] * distances[i] / FADE_CELLS);
    }
    ripple_release(distances);
    ripple_find_walls(field);
    drop_drag_if_unused(field);
    return RIPPLE_OK;
}

bool ripple_in_sight(const ripple_field *field, double from_x, double from_y, int32_t x,
                     int32_t y) {
    const int32_t goal_x = (int32_t)clamp_real(from_x, 0, field->columns - 1);
    const int32_t goal_y = (int32_t)clamp_real(from_y, 0, field->rows - 1);
    const int32_t across = abs(goal_x - x);
    const int32_t down = abs(goal_y - y);
    /* Never diagonally, so that no wall has a gap to slip through. */
    for (int32_t error = across - down; !is_shore(field, cell_index(field, x, y));) {
        if (x == goal_x && y == goal_y) {
            return true;
        }
        if (error > 0 || y == goal_y) {
            x += goal_x > x ? 1 : -1;
            error -= 2 * down;
        } else {
            y += goal_y > y ? 1 : -1;
            error += 2 * across;
        }
    }
    return false;
}
