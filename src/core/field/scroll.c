/* Moves a field over the world by whole cells. What belongs to the world goes with the water: the
 * splashes, the shore and the shallows. The absorbing border belongs to the field, and stays. */
#include "core/field/walls.h"

#include <stdlib.h>

/* Each cell takes the value that lay `right` and `down` from it, or 0 from beyond the grid. */
static void shift(const ripple_field *field, int16_t *values, int32_t right, int32_t down) {
    const size_t columns = (size_t)field->columns;
    const size_t fresh = (size_t)abs(right);
    for (int32_t i = 0; i < field->rows; i++) {
        const int32_t y = down < 0 ? field->rows - 1 - i : i;
        int16_t *const row = values + cell_index(field, 0, y);
        if (y + down < 0 || y + down >= field->rows) {
            memset(row, 0, columns * sizeof *row);
            continue;
        }
        memmove(row + max_int(-right, 0), values + cell_index(field, max_int(right, 0), y + down),
                (columns - fresh) * sizeof *row);
        memset(row + (right < 0 ? 0 : columns - fresh), 0, fresh * sizeof *row);
    }
}

/* Land and the border share `drag`, so only the cells that change between the two are written. They
 * are visited in an order that reads each before it is written. */
static void shift_shore(ripple_field *field, int32_t right, int32_t down) {
    for (int32_t i = 0; i < field->rows; i++) {
        const int32_t y = down < 0 ? field->rows - 1 - i : i;
        const bool has_source = y + down >= 0 && y + down < field->rows;
        int16_t *const row = field->drag + cell_index(field, 0, y);
        const int16_t *const source = has_source ? row + (ptrdiff_t)down * field->columns : row;
        const int32_t way = right < 0 ? -1 : 1;
        const int32_t kept = has_source ? field->columns - abs(right) : 0;
        for (int32_t done = 0, x = way < 0 ? field->columns - 1 : 0; done < field->columns;
             done++, x += way) {
            const bool is_dry = done < kept && source[x + right] == SHORE_DRAG;
            if (is_dry != (row[x] == SHORE_DRAG)) {
                row[x] = ripple_drag_at(field, x, y, is_dry);
            }
        }
    }
}

void ripple_field_scroll(ripple_field *field, int32_t columns, int32_t rows) {
    if (columns == 0 && rows == 0) {
        return;
    }
    const int32_t right = clamp_int(columns, -field->columns, field->columns);
    const int32_t down = clamp_int(rows, -field->rows, field->rows);
    shift(field, field->now, right, down);
    shift(field, field->before, right, down);
    if (field->lag) {
        shift(field, field->lag, right, down);
    }
    if (field->has_shore) {
        shift_shore(field, right, down);
    }
    ripple_find_walls(field);
    for (int32_t i = 0; i < field->splash_count; i++) {
        for (int32_t end = 0; end < 2; end++) {
            field->splashes[i].x[end] -= (float)columns;
            field->splashes[i].y[end] -= (float)rows;
        }
    }
    field->scrolled[0] += columns;
    field->scrolled[1] += rows;
}
